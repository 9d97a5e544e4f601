#include "ui/widgets/dossier_view.h"

#include "ui/theme/lettering.h"
#include "ui/theme/theme.h"

#include <QDesktopServices>

namespace ridgepoint::ui {
namespace {

std::string evidence_html(const Evidence& evidence, const Catalog& catalog) {
    std::string details = html_escaped(evidence.note);
    const Source* source = catalog.source(evidence.source);
    if (source && !is_web_link(source->url)) {
        details = html_escaped(short_citation(*source)) + (details.empty() ? "" : "<br>" + details);
    } else if (source) {
        details = fmt::format(R"(<a href="{}" title="{}">{}</a> · {}{}{})", html_escaped(source->url),
                              html_escaped(source->title), html_escaped(short_citation(*source)),
                              source->id.ends_with("-quoted") ? phrase("quoted by another source")
                                                              : html_escaped(source->kind),
                              details.empty() ? "" : "<br>", details);
    }
    return fmt::format("<table width=100% cellspacing=0 style='margin-top:5px'><tr><td>{}</td><td align=right "
                       "class=strong>{}</td></tr>{}</table>",
                       html_escaped(evidence.label), html_escaped(evidence.value),
                       details.empty() ? "" : "<tr><td colspan=2 class=minor>" + details + "</td></tr>");
}

} // namespace

DossierView::DossierView() {
    setObjectName("dossier");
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

void DossierView::show_dossier(const Dossier& dossier, const Catalog& catalog) {
    const Theme& theme = current_theme();
    std::string html = fmt::format(
        "<style>p {{ margin: 4px 0 0 0; }} a {{ color: {0}; text-decoration: none; }} .strong {{ font-weight: 500; }}"
        ".minor {{ color: {1}; font-size: 11px; }} .value {{ font-size: 18px; font-weight: 500; margin: 0; }}"
        ".badge {{ color: {0}; font-size: 12px; font-weight: 500; }}"
        ".heading {{ color: {1}; font-size: 12px; font-weight: 500; margin-top: 12px; }}</style><p class=value>{2}</p>",
        theme.accent.name().toStdString(), theme.muted.name().toStdString(), html_escaped(dossier.value));
    if (!dossier.badge.empty()) {
        html += "<p class=badge>" + html_escaped(dossier.badge) + "</p>";
    }
    for (const Dossier::Section& section : dossier.sections) {
        html += section.heading.empty() ? "" : "<p class=heading>" + html_escaped(section.heading) + "</p>";
        for (const std::string& paragraph : section.paragraphs) {
            html += "<p>" + html_escaped(paragraph) + "</p>";
        }
        for (const Evidence& evidence : section.evidence) {
            html += evidence_html(evidence, catalog);
        }
    }
    // Setting the same text again would throw away the reader's place.
    if (std::exchange(shown_, html) != html) {
        setHtml(qt(html));
    }
}

} // namespace ridgepoint::ui
