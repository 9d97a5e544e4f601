#include "ui/shell/page_list.h"

#include "ui/pages/architectures_page.h"
#include "ui/pages/decide/cost_page.h"
#include "ui/pages/decide/report_page.h"
#include "ui/pages/decide/risks_page.h"
#include "ui/pages/define/advisor_page.h"
#include "ui/pages/define/constraints_page.h"
#include "ui/pages/define/own_page.h"
#include "ui/pages/define/rules_page.h"
#include "ui/pages/define/workload_page.h"
#include "ui/pages/evidence_page.h"
#include "ui/pages/explore/catalog_page.h"
#include "ui/pages/explore/charts_page.h"
#include "ui/pages/explore/compare_page.h"
#include "ui/pages/explore/scores_page.h"
#include "ui/pages/overview_page.h"
#include "ui/pages/welcome_page.h"

namespace ridgepoint::ui {
namespace {

template <class Kind>
Page* make(OpenStudy& document, const Profile& profile) {
    if constexpr (std::is_constructible_v<Kind, OpenStudy&, const Profile&>) {
        return new Kind(document, profile);
    } else {
        return new Kind(document);
    }
}

} // namespace

std::vector<PageEntry> page_list() {
    const QString define = Page::tr("Define");
    const QString explore = Page::tr("Explore");
    const QString decide = Page::tr("Decide");
    const QString learn = Page::tr("Learn");
    return {
        {"overview", Page::tr("Overview"), "Ctrl+1", make<OverviewPage>, QString(""),
         Page::tr("decision, payback, cash up front")},
        {"advisor", Page::tr("Advisor"), "Ctrl+2", make<AdvisorPage>, define, Page::tr("wizard, questions")},
        {"workload", Page::tr("Workload"), "Ctrl+6", make<WorkloadPage>, define,
         Page::tr("fleet size, token costs, latency, throughput")},
        {"constraints", Page::tr("Constraints"), "Ctrl+T", make<ConstraintsPage>, define,
         Page::tr("budget, site, quotes, providers")},
        {"own", Page::tr("Your data"), "Ctrl+U", make<OwnPage>, define,
         Page::tr("overrides, imports, measurements, prices, traffic logs")},
        {"catalog", Page::tr("Catalog"), "Ctrl+3", make<CatalogPage>, explore,
         Page::tr("chips, systems, instances to rent, APIs")},
        {"compare", Page::tr("Compare"), "Ctrl+4", make<ComparePage>, explore, Page::tr("specifications side by side")},
        {"charts", Page::tr("Charts"), "Ctrl+8", make<ChartsPage>, explore,
         Page::tr("rooflines, generations, efficiency")},
        {"scores", Page::tr("Scores"), "Ctrl+5", make<ScoresPage>, explore, Page::tr("weights, priorities")},
        {"cost", Page::tr("Cost"), "Ctrl+7", make<CostPage>, decide,
         Page::tr("buy or rent, TCO, break-even, energy, carbon")},
        {"risks", Page::tr("Risks"), "Ctrl+Shift+R", make<RisksPage>, decide,
         Page::tr("sensitivity, uncertainty, next steps, benchmark command")},
        {"report", Page::tr("Report"), "Ctrl+R", make<ReportPage>, decide, Page::tr("slides, deck, outline")},
        {"architectures", Page::tr("Architectures"), "Ctrl+9", make<ArchitecturesPage>, learn,
         Page::tr("primer, classes")},
        {"evidence", Page::tr("Evidence"), "Ctrl+0", make<EvidencePage>, learn,
         Page::tr("accuracy, published runs, check a claim")},
        {"rules", Page::tr("Rule of thumb"), "", make<RulesPage>, std::nullopt, Page::tr("flowchart, class of chip")},
        {"welcome", Page::tr("Welcome"), "", make<WelcomePage>, std::nullopt, Page::tr("examples")},
    };
}

} // namespace ridgepoint::ui
