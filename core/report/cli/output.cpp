#include "core/report/cli/output.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/io/delimited.h"

namespace ridgepoint {
namespace {

std::string cell_text(const Node& value) {
    switch (value.kind()) {
    case Node::Kind::boolean:
        return value.boolean() ? "true" : "false";
    case Node::Kind::number:
        return fmt::format("{:.15g}", value.number());
    case Node::Kind::list:
        return joined(mapped(value.items(), cell_text), "; ");
    default:
        return value.text();
    }
}

} // namespace

Strings sentences_of(const std::vector<Reason>& reasons) {
    return mapped(reasons, [](const Reason& reason) { return reason.title + ": " + reason.text; });
}

Node id_or_null(const Chip* chip) {
    return chip ? Node(chip->id) : Node();
}

std::string bulleted(std::string_view heading, const Strings& items) {
    return items.empty() ? "" : fmt::format("\n{}\n  - {}\n", heading, joined(items, "\n  - "));
}

std::string records_to_csv(const Node& records) {
    std::string text;
    for (const Node& record : records.items()) {
        text += text.empty() ? delimited_line(mapped(record.members(), &Member::key)) : "";
        text += delimited_line(mapped(record.members(), [](const Member& member) { return cell_text(member.value); }));
    }
    return text;
}

std::string one_record(const Node& record, Format format) {
    return format == Format::json ? to_json(record) : records_to_csv(std::vector{record});
}

std::string records_output(const Node& records, Format format) {
    return format == Format::json ? to_json(records) : records_to_csv(records);
}

} // namespace ridgepoint
