#include "ui/widgets/details_view.h"

#include "core/base/lookup.h"
#include "core/io/markup.h"
#include "ui/theme/lettering.h"
#include "ui/theme/theme.h"

#include <QDesktopServices>

namespace ridgepoint::ui {
namespace {

std::string evidence_html(const Citation& citation, const Catalog& catalog) {
    std::string text = html_escaped(citation.note);
    const Source* source = catalog.source(citation.source);
    if (source && !is_web_link(source->url)) {
        text = html_escaped(short_citation(*source)) + (text.empty() ? "" : "<br>" + text);
    } else if (source) {
        text = fmt::format(R"(<a href="{}" title="{}">{}</a> · {}{}{})", html_escaped(source->url),
                           html_escaped(source->title), html_escaped(short_citation(*source)),
                           source->id.ends_with("-quoted") ? phrase("quoted by another source")
                                                           : html_escaped(source->kind),
                           text.empty() ? "" : "<br>", text);
    }
    return fmt::format("<table width=100% cellspacing=0 style='margin-top:5px'><tr><td>{}</td><td align=right "
                       "class=strong>{}</td></tr>{}</table>",
                       html_escaped(citation.label), html_escaped(citation.value),
                       text.empty() ? "" : "<tr><td colspan=2 class=minor>" + text + "</td></tr>");
}

} // namespace

DetailsView::DetailsView() {
    setObjectName("details");
    setAccessibleName(tr("The selected figure"));
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(0);
    connect(this, &QTextBrowser::anchorClicked, this, [](const QUrl& url) {
        if (is_web_link(url.toString().toStdString())) {
            QDesktopServices::openUrl(url);
        }
    });
}

void DetailsView::show_details(const FigureDetails& details, const Catalog& catalog) {
    const Theme& theme = current_theme();
    std::string html = fmt::format(
        "<style>p {{ margin: 4px 0 0 0; }} a {{ color: {0}; text-decoration: none; }} .strong {{ font-weight: 500; }}"
        ".minor {{ color: {1}; font-size: 11px; }} .value {{ font-size: 18px; font-weight: 500; margin: 0; }}"
        ".badge {{ color: {0}; font-size: 12px; font-weight: 500; }}"
        ".heading {{ color: {1}; font-size: 12px; font-weight: 500; margin-top: 12px; }}</style><p class=value>{2}</p>",
        theme.accent.name().toStdString(), theme.muted.name().toStdString(), html_escaped(details.value));
    if (!details.badge.empty()) {
        html += "<p class=badge>" + html_escaped(details.badge) + "</p>";
    }
    for (const FigureDetails::Section& section : details.sections) {
        html += section.heading.empty() ? "" : "<p class=heading>" + html_escaped(section.heading) + "</p>";
        for (const std::string& paragraph : section.paragraphs) {
            html += "<p>" + html_escaped(paragraph) + "</p>";
        }
        for (const Citation& citation : section.citations) {
            html += evidence_html(citation, catalog);
        }
    }
    // Setting the same text again would throw away the reader's place.
    if (keep_if_new(shown_, html)) {
        setHtml(qt(html));
    }
}

} // namespace ridgepoint::ui
