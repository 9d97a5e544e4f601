#include "core/import/traces/request_log.h"

#include "core/base/lookup.h"
#include "core/base/numbers.h"
#include "core/import/file_kind.h"
#include "core/import/traces/log_tally.h"
#include "core/io/dates.h"
#include "core/io/decimal_mark.h"
#include "core/io/delimited.h"
#include "core/io/files.h"
#include "core/io/json_leaves.h"
#include "core/io/moment.h"

#include <bit>
#include <cmath>

namespace ridgepoint {
namespace {

constexpr Range token_counts{0, 1e8};

/// Some services count reasoning in the output, and some beside it.
void add_reasoning(LoggedRequest& request) {
    const double with_reasoning = request.output.value_or(0) + request.reasoning;
    if (request.reasoning > request.output.value_or(0) || request.total == request.input.value_or(0) + with_reasoning) {
        request.output = with_reasoning;
    }
}

/// Reads either format, piece by piece.
class LogReader {
public:
    explicit LogReader(std::string name) : name_(std::move(name)) {}

    std::size_t take(std::string_view text, bool last) {
        if (!started_) {
            started_ = true;
            start(text);
        }
        if (!json_) {
            return take_rows(text, last);
        }
        return json_->list ? take_list(text, last) : take_lines(text, last);
    }

    SharedLog finish() {
        return required(guarded([this] { return tally_.finish(unit_); }).map_error([this](const Error& error) {
            return Error{fmt::format("{}: {}", name_, error.message)};
        }));
    }

private:
    void start(std::string_view text) {
        json_ = json_log_form(text.substr(0, telling_bytes));
        if (json_) {
            return;
        }
        const FoundRow found = first_row_where(text, is_log_header);
        if (found.cells.empty()) {
            reject("{}: it is {}. A traffic log is CSV or JSON with a time, input tokens and output tokens for each "
                   "request, under names such as timestamp, input_tokens and output_tokens",
                   name_, trimmed(text).empty() ? phrase("empty") : noun_for_file(text));
        }
        separator_ = found.separator;
        header_ = found.cells;
        for (std::size_t place = 0; place < header_.size(); ++place) {
            if (const std::optional<LogColumn> column = log_column_called(header_[place]); column && claim(*column)) {
                if (column->field != LogField::call) {
                    places_.erase(column->field);
                }
                places_.emplace(column->field, place);
            }
        }
        places_.erase(LogField::blocks);
        const Strings names = mapped(header_, squashed);
        date_place_ = static_cast<std::size_t>(std::ranges::find(names, "date") - names.begin());
    }

    /// Whether no likelier name has given that field.
    bool claim(const LogColumn& column) {
        std::size_t& rank = ranks_.at(static_cast<std::size_t>(column.field));
        if (rank != 0 && rank <= column.rank && column.field != LogField::call) {
            return false;
        }
        rank = column.rank;
        unit_ = column.field == LogField::time ? column.unit : unit_;
        return true;
    }

    template <class Read>
    void at_line(std::size_t line, const Read& read) {
        request_ = {.blocks = std::move(request_.blocks)};
        request_.blocks.clear();
        beside_input_ = 0;
        if (const Result<> done = guarded([&] {
                read();
                if (request_.input && ranks_.at(static_cast<std::size_t>(LogField::input)) <= 2) {
                    *request_.input += beside_input_;
                }
                add_reasoning(request_);
                tally_.add(request_);
            });
            !done) {
            reject("{}, line {}: {}", name_, line, done.error().message);
        }
    }

    std::size_t take_rows(std::string_view text, bool last) {
        const auto take_row = [this](const DelimitedRow& row) {
            // Logs that were joined repeat their header.
            const bool is_header = row.cells == header_;
            if (!is_header && past_header_) {
                at_line(row.line, [&] { read_cells(row.cells); });
            }
            past_header_ = past_header_ || is_header;
        };
        if (!last) {
            return read_whole_rows(text, separator_, line_, take_row);
        }
        read_delimited(text, separator_, take_row, line_);
        return text.size();
    }

    void read_cells(const Strings& cells) {
        if (cells.size() > header_.size()) {
            reject("it has {} cells but the header has {}", cells.size(), header_.size());
        }
        for (const auto& [field, place] : places_) {
            if (place >= cells.size()) {
                continue;
            }
            const bool is_time_of_day = field == LogField::time && date_place_ < cells.size() &&
                                        contains(std::array{1U, 2U}, cells[place].find(':'));
            set(field, header_[place], is_time_of_day ? cells[date_place_] + " " + cells[place] : cells[place]);
        }
    }

    std::size_t take_lines(std::string_view text, bool last) {
        const char line_end =
            text.find('\n') == std::string_view::npos && text.find('\r') != std::string_view::npos ? '\r' : '\n';
        const std::size_t whole = last ? text.size() : text.rfind(line_end) + 1;
        for (std::size_t at = 0; at < whole; ++line_) {
            const std::size_t end = std::min(text.find(line_end, at), whole);
            if (const std::string_view line = trimmed(text.substr(at, end - at)); !line.empty()) {
                read_object(line);
            }
            at = end + 1;
        }
        return whole;
    }

    std::size_t take_list(std::string_view text, bool last) {
        const char* counted_to = text.data();
        const auto count_lines_to = [&](const char* end) {
            line_ += std::count(std::exchange(counted_to, end), end, '\n');
        };
        const std::size_t used = listed_.take(text, [&](const std::string& list, std::string_view object) {
            if (list == json_->list) {
                count_lines_to(object.data());
                read_object(object);
            }
        });
        count_lines_to(text.data() + used);
        if (last && !listed_.is_whole()) {
            reject("{}, line {}: the list is cut short", name_, line_);
        }
        return used;
    }

    void read_object(std::string_view json) {
        ranks_ = {};
        column_.reset();
        at_line(line_, [&] { read_json_leaves(json, takers_); });
    }

    void enter(const std::string& key) {
        constexpr std::size_t most_keys = 10'000;
        if (keys_.size() > most_keys) {
            keys_.clear();
        }
        const auto [known, is_new] = keys_.try_emplace(key);
        if (is_new) {
            known->second = log_column_called(key);
        }
        key_ = &known->first;
        column_ = known->second;
        claimed_ = false;
    }

    /// A key claims its field with its first value, so that a null leaves the field to another of its names.
    bool claims_value() {
        claimed_ = column_ && (claimed_ || claim(*column_));
        return claimed_;
    }

    void set(LogField field, const std::string& name, const std::string& text) {
        if (field == LogField::blocks) {
            request_.blocks.push_back(std::hash<std::string>{}(text));
        } else if (field == LogField::call) {
            request_.is_other_call = request_.is_other_call || is_other_call(text);
        } else if (field == LogField::model || field == LogField::id) {
            (field == LogField::id ? request_.id : request_.model) = means_unknown(text) ? "" : shortened(text, 200);
        } else {
            set_number(field, name, text);
        }
    }

    void set_number(LogField field, const std::string& name, const std::string& text) {
        if (const std::optional<Moment> moment = field == LogField::time ? moment_of(text) : std::nullopt) {
            request_.time = moment->since_1970;
            request_.zone = moment->zone;
            return;
        }
        // Between semicolons a comma is the decimal mark. Elsewhere, "1,234" could be a time either way.
        const bool has_comma = text.find(',') != std::string::npos;
        const bool doubtful = field == LogField::time ? has_comma && separator_ != ';' && reads_two_ways(text)
                                                      : is_doubtful_count(text, Decimal::point) &&
                                                            (separator_ == ';' || !text.ends_with(".000"));
        const Result<double> number = has_comma
                                          ? read_number(text, field == LogField::time ? Decimal::comma : Decimal::point)
                                          : parse_number(text);
        if (doubtful && number) {
            reject("{}: {} is ambiguous. Write numbers with a decimal point and no separator of thousands", name,
                   in_quotes(text));
        }
        if (number) {
            set(field, name, *number);
        } else if (field == LogField::time && !text.empty()) {
            reject("{}: {} is not a time. Write a number, or a date as 2026-11-27 18:15:46", name, in_quotes(text));
        } else if (!means_unknown(text)) {
            reject("{}: {}", name, number.error().message);
        }
    }

    void set(LogField field, const std::string& name, double number) {
        if (field == LogField::model || field == LogField::id || field == LogField::call) {
            set(field, name, fmt::to_string(number));
        } else if (field == LogField::blocks) {
            request_.blocks.push_back(std::bit_cast<std::uint64_t>(number));
        } else if (field == LogField::time) {
            request_.time = number;
            request_.zone.reset();
        } else {
            set_count(field, name, number);
        }
    }

    void set_count(LogField field, const std::string& name, double number) {
        if (!token_counts.contains(number) || number != std::floor(number)) {
            reject("{} {}", name, range_complaint(number, token_counts, true));
        } else if (field == LogField::input) {
            request_.input = number;
        } else if (field == LogField::output) {
            request_.output = number;
        } else if (field == LogField::reasoning || field == LogField::total) {
            (field == LogField::total ? request_.total : request_.reasoning) = number;
        } else if (field == LogField::count) {
            if (number > 1) {
                reject("it sums {}. A traffic log has a row for each request", counted(number, "request"));
            }
        } else {
            request_.cached = field == LogField::cache_written ? request_.cached : number;
            beside_input_ += field == LogField::cached ? 0 : number;
        }
    }

    std::string name_;
    bool started_ = false;
    std::size_t line_ = 1;
    std::optional<JsonLog> json_;
    char separator_ = 0; ///< Zero for JSON.
    std::array<std::size_t, log_fields> ranks_{};
    std::optional<TimeUnit> unit_;
    LoggedRequest request_;
    double beside_input_ = 0; ///< Tokens read from a cache or written to it, which "input_tokens" leaves out.
    LogTally tally_;

    Strings header_;
    bool past_header_ = false;
    std::multimap<LogField, std::size_t> places_;
    std::size_t date_place_ = 0; ///< Past the last where the date has no column of its own.

    std::unordered_map<std::string, std::optional<LogColumn>> keys_;
    LeafTakers takers_{[this](const std::string& key) { enter(key); },
                       [this](double number) {
                           if (claims_value()) {
                               set(column_->field, *key_, number);
                           }
                       },
                       [this](const std::string& value) {
                           if (claims_value()) {
                               set(column_->field, *key_, value);
                           }
                       }};
    ListedObjects listed_;
    const std::string* key_ = nullptr;
    std::optional<LogColumn> column_; ///< That the last key names.
    bool claimed_ = false;
};

} // namespace

Result<SharedLog> read_request_log(const std::string& path, const Encoding& encoding, const std::stop_token& stop,
                                   const Progress& progress) {
    return guarded([&] {
        LogReader reader(path);
        const auto take = [&](std::string_view text, bool last) {
            check_not_cancelled(stop);
            return reader.take(text, last);
        };
        stream_text_file(path, encoding, take, progress);
        return reader.finish();
    });
}

Result<SharedLog> parse_request_log(std::string_view text, const std::string& name) {
    return guarded([&] {
        LogReader reader(name);
        reader.take(text, true);
        return reader.finish();
    });
}

} // namespace ridgepoint
