#include "core/report/dossier.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"
#include "core/cost/purchase.h"

namespace ridgepoint {
namespace {

void add_explanation(Dossier& dossier, const Explanation& why) {
    if (!why.formula.empty()) {
        dossier.sections.push_back({phrase("How it is worked out"), {why.formula + "."}});
    }
    if (!why.inputs.empty()) {
        dossier.sections.push_back({why.inputs.size() == 1 ? phrase("Source") : phrase("Inputs"), {}, why.inputs});
    }
    if (!why.disagreeing.empty()) {
        dossier.sections.push_back({phrase("Other sources say"), {}, why.disagreeing});
    }
    if (!why.notes.empty()) {
        dossier.sections.push_back({phrase("Bear in mind"), why.notes});
    }
}

Dossier explain_metric(const Context& context, const Metric& metric, const Chip& chip) {
    Explanation why;
    const Figure figure = context.measure(metric, chip, &why);
    Dossier dossier{.subject = fmt::format("{} · {}", chip.short_name, context.label(metric)),
                    .value = capitalised(context.describe(metric, figure)),
                    .badge = figure.known() ? label_of(figure.origin) : "",
                    .sections = {{.paragraphs = {metric.help}}}};
    if (figure.known() && figure.range.width() > 0) {
        dossier.badge +=
            say(" · range {} to {}", format_value(metric, figure.range.low), format_value(metric, figure.range.high));
    }
    add_explanation(dossier, why);
    dossier.sections.push_back({phrase("Glossary"), {metric.term}});
    return dossier;
}

std::optional<Dossier> explain_criterion(const Findings& findings, const Scorecard& card, const std::string& id) {
    const Contribution* part =
        first_where(card.contributions, [&](const Contribution& each) { return each.criterion->id == id; });
    if (!part) {
        return std::nullopt;
    }
    Explanation why;
    merit(findings.context(), findings.knowledge->scoring, *part->criterion, *card.chip, &why);
    const std::string points = part->points.width() < 0.05
                                   ? fmt::format("{:.1f}", part->points.low)
                                   : fmt::format("{:.1f}–{:.1f}", part->points.low, part->points.high);
    Dossier dossier{.subject = fmt::format("{} · {}", card.chip->short_name, part->criterion->label),
                    .value = say("{} of {:.1f} points", points, part->available),
                    .badge = part->gap ? phrase("Derived · incomplete") : phrase("Derived"),
                    .sections = {{.paragraphs = {part->criterion->help}}}};
    add_explanation(dossier, why);
    return dossier;
}

Dossier explain_score(const Scorecard& card) {
    Explanation why{
        .formula = phrase("Each criterion's share of the weights, times where the chip stands on its fixed scale")};
    for (const Contribution& part : card.contributions) {
        why.inputs.push_back({.label = part.criterion->label,
                              .value = say("{} of {:.0f}", format_score(part.points), part.available),
                              .note = part.gap ? phrase("a figure is missing or not comparable") : ""});
    }
    Dossier dossier{card.chip->short_name + phrase(" · Score"), format_score(card.score) + phrase(" out of 100"),
                    phrase("Derived")};
    if (!card.standing.may_lead()) {
        dossier.sections.push_back({phrase("Why it cannot lead"), {standing_sentence(card)}});
    }
    add_explanation(dossier, why);
    return dossier;
}

Dossier explain_chip(const Catalog& catalog, const Chip& chip) {
    Dossier::Section figures{.heading = phrase("Figures")};
    Dossier::Section about{.heading = phrase("About")};
    for (const FieldInfo& info : all_fields()) {
        for (const Fact& fact : chip.all(info.field)) {
            Evidence evidence = evidence_of(catalog, info.field, fact);
            evidence.label += &fact == chip.fact(info.field) ? "" : phrase(", another source");
            evidence.value.insert(0, fact.estimate ? estimate_mark : "");
            if (info.field != Field::name && info.field != Field::vendor) {
                (info.field > Field::process_nm ? figures : about).evidence.push_back(evidence);
            }
        }
    }
    Dossier::Section software{.heading = phrase("Software")};
    for (const Framework& framework : catalog.frameworks) {
        if (const Support* support = catalog.support(chip, framework.id)) {
            software.evidence.push_back({framework.label, label_of(support->level), support->source, support->via});
        }
    }
    const Dossier::Section prices{
        phrase("Prices"), {}, mapped(chip.offers, [](const Offer& offer) { return evidence_of(offer); })};
    Dossier dossier{.subject = fmt::format("{} · {}", catalog.class_of(chip).label, label_of(*chip.segment())),
                    .value = shortened(chip.name(), 120),
                    .badge = catalog.status_of(chip),
                    .sections = {figures, prices, software, about}};
    std::erase_if(dossier.sections, [](const Dossier::Section& section) { return section.evidence.empty(); });
    if (!chip.note.empty()) {
        dossier.sections.insert(dossier.sections.begin(), {phrase("Your note"), {chip.note}});
    }
    return dossier;
}

} // namespace

std::optional<Dossier> explain(const Findings& findings, const FigureRef& ref) {
    const Chip* chip = findings.catalog().chip(ref.chip);
    if (!chip) {
        return std::nullopt;
    }
    const Scorecard* card = first_where(findings.ranking, [&](const Scorecard& each) { return each.chip == chip; });
    switch (ref.kind) {
    case FigureRef::Kind::chip:
        return explain_chip(findings.catalog(), *chip);
    case FigureRef::Kind::metric:
        return explain_metric(findings.context(), findings.context().metric(ref.id), *chip);
    case FigureRef::Kind::cost:
        return explain_metric(findings.costed->context(), findings.context().metric(ref.id), *chip);
    case FigureRef::Kind::criterion:
        return card ? explain_criterion(findings, *card, ref.id) : std::nullopt;
    case FigureRef::Kind::score:
        return card ? std::optional(explain_score(*card)) : std::nullopt;
    case FigureRef::Kind::measurement:
    case FigureRef::Kind::none:
        break;
    }
    return std::nullopt;
}

std::string short_citation(const Source& source) {
    if (is_own_source(source.id)) {
        return source.publisher;
    }
    return fmt::format("{}, {}", source.publisher, source.as_of.empty() ? "undated" : source.as_of);
}

bool is_web_link(std::string_view url) {
    const std::string start = lower(url.substr(0, 8));
    return start.starts_with("http://") || start.starts_with("https://");
}

} // namespace ridgepoint
