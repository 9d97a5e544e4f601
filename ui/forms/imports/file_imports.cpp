#include "ui/forms/imports/file_imports.h"

#include "core/io/files.h"
#include "ui/forms/imports/log_dialog.h"
#include "ui/forms/imports/prices_dialog.h"
#include "ui/forms/imports/runs_dialog.h"
#include "ui/forms/imports/sheet_dialog.h"
#include "ui/forms/model_changes.h"
#include "ui/forms/own_actions.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>

namespace ridgepoint::ui {
namespace {

/// Nothing for a sheet of chips, which may be long, and which changes an answer only once they are shortlisted.
PreviewDialog::Change adding(const UserData& data) {
    if (!data.chips.empty() && !data.chips.front().facts.empty()) {
        return nullptr;
    }
    return [data](Study& study) { study.own = required(merged(*study.own, data)); };
}

/// The preview of a file that is not text in the encoding chosen so far.
class UnreadableDialog final : public PreviewDialog {
public:
    UnreadableDialog(QWidget& parent, const Error& error)
        : PreviewDialog(parent, FileImports::tr("Import a file"), FileImports::tr("Import")) {
        show_failure({error.message});
    }
};

PreviewDialog::Change filling_in(const Workload& filled) {
    return [filled](Study& study) { *study.workload() = filled; };
}

} // namespace

std::string FileImports::take_file(std::string path) {
    if (path.empty()) {
        path = QFileDialog::getOpenFileName(
                   &parent_, tr("Import chips, prices, benchmark results or a traffic log"), {},
                   tr("Tables and JSON (*.csv *.tsv *.txt *.md *.xlsx *.json *.jsonl);;All files (*)"))
                   .toStdString();
    }
    if (path.empty()) {
        return {};
    }
    const Result<std::string> start = read_start(path, telling_bytes);
    if (!start) {
        document_.report(tl::unexpected(start.error()));
        return {};
    }
    if (!is_workbook(*start)) {
        encoding_ = Encoding{.advice = tr("Or choose its text encoding above.").toStdString()};
    }
    std::string page;
    do {
        page = take_once(path);
    } while (std::exchange(reads_again_, false));
    return page;
}

bool FileImports::is_accepted(PreviewDialog& dialog) {
    if (encoding_) {
        dialog.offer_encodings(encoding_->name);
    }
    const int outcome = dialog.exec();
    reads_again_ = outcome == PreviewDialog::encoding_changed;
    return outcome == QDialog::Accepted;
}

std::string FileImports::explain(const Error& error) {
    UnreadableDialog dialog(parent_, error);
    is_accepted(dialog);
    return {};
}

std::string FileImports::take_once(const std::string& path) {
    const Encoding encoding = encoding_.value_or(Encoding{});
    const Result<std::string> start = first_contents_of(path, encoding);
    if (!start) {
        return explain(start.error());
    }
    const FileKind kind = kind_of(*start);
    if (kind == FileKind::traffic_log) {
        return take_log(path) ? "workload" : "";
    }
    if (kind == FileKind::model_config) {
        return ModelChanges::load_config(document_, path) ? "workload" : "";
    }
    const Result<std::string> bytes = read_file(path);
    if (!bytes) {
        document_.report(tl::unexpected(bytes.error()));
        return {};
    }
    const Result<std::string> contents = contents_of(*bytes, path, encoding);
    return contents ? take_contents(*contents, path) : explain(contents.error());
}

std::string FileImports::take_clipboard() {
    return take_contents(QApplication::clipboard()->text().toStdString(), tr("the clipboard").toStdString());
}

void FileImports::update_prices() {
    if (PricesDialog dialog(document_, parent_); dialog.exec() == QDialog::Accepted) {
        dialog.apply();
    }
}

std::string FileImports::take_contents(const std::string& contents, const std::string& name) {
    const FileKind kind = kind_of(contents);
    if (is_price_feed(kind)) {
        PricesDialog dialog(document_, parent_, PricesDialog::Feed{kind, contents, name});
        if (!is_accepted(dialog)) {
            return {};
        }
        dialog.apply();
        return "own";
    }
    if (kind == FileKind::benchmark) {
        const bool taken = take_runs(contents, name);
        const char* page = document_.study().workload() ? "workload" : "evidence";
        return taken ? page : "";
    }
    return take_sheet(contents, name) ? "own" : "";
}

bool FileImports::take_sheet(const std::string& contents, const std::string& name) {
    Result<std::vector<Sheet>> sheets = read_sheets(contents, name);
    if (!sheets) {
        return document_.report(tl::unexpected(sheets.error()));
    }
    SheetDialog dialog(document_.results().reference, std::move(*sheets), parent_);
    dialog.follow_effect(document_, [&dialog] { return adding(dialog.data()); });
    return is_accepted(dialog) && OwnActions::take(document_, *document_.study().own, dialog.data());
}

bool FileImports::take_runs(const std::string& contents, const std::string& name) {
    Result<BenchmarkResults> results = read_benchmark_results(contents, name);
    if (!results) {
        return document_.report(tl::unexpected(results.error()));
    }
    RunsDialog dialog(document_.results().reference, document_.results().shortlist, std::move(*results), parent_);
    dialog.follow_effect(document_, [&dialog] { return adding(dialog.data()); });
    return is_accepted(dialog) && OwnActions::take(document_, *document_.study().own, dialog.data());
}

bool FileImports::take_log(const std::string& path) {
    const Study& now = document_.study();
    const bool is_shown = now.work<Serving>() != nullptr;
    if (!is_shown && now.workloads.size() == most_workloads) {
        return document_.report(fail("A traffic log fills in a workload that serves a language model. Show one first"));
    }
    const WorkloadPreset& usual = *first_where(document_.reference().workloads, [](const WorkloadPreset& each) {
        return each.workload.as<Serving>() != nullptr;
    });
    const Workload serving = is_shown ? *now.workload() : usual.workload;
    const QString model = qt(serving.model_name());
    LogDialog dialog(
        path, *encoding_, serving,
        is_shown
            ? tr("It will fill in the workload that is shown, which serves %1.").arg(model)
            : tr("It will fill in a new workload that serves %1. Choose your model and targets afterwards.").arg(model),
        parent_);
    if (is_shown) {
        dialog.follow_effect(document_, [&dialog] { return filling_in(dialog.filled()); });
    }
    if (!is_accepted(dialog)) {
        return false;
    }
    const bool taken = document_.edit(tr("Fill in the workload from a log"), [&](Study& study) {
        if (study.workloads.empty()) {
            study.take_on(serving, document_.reference().scoring);
        } else if (!is_shown) {
            study.shown = study.workloads.size();
            study.workloads.emplace_back();
        }
        *study.workload() = dialog.filled();
    });
    return taken && document_.report({}, tr("The workload now follows the log."));
}

} // namespace ridgepoint::ui
