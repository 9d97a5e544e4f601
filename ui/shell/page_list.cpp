#include "ui/shell/page_list.h"

#include "ui/pages/advisor_page.h"
#include "ui/pages/architectures_page.h"
#include "ui/pages/catalog_page.h"
#include "ui/pages/charts_page.h"
#include "ui/pages/compare_page.h"
#include "ui/pages/cost_page.h"
#include "ui/pages/evidence_page.h"
#include "ui/pages/overview_page.h"
#include "ui/pages/own_page.h"
#include "ui/pages/report_page.h"
#include "ui/pages/scores_page.h"
#include "ui/pages/workload_page.h"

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
    return {
        {"overview", Page::tr("Overview"), "Ctrl+1", make<OverviewPage>},
        {"advisor", Page::tr("Advisor"), "Ctrl+2", make<AdvisorPage>},
        {"catalog", Page::tr("Catalog"), "Ctrl+3", make<CatalogPage>},
        {"compare", Page::tr("Compare"), "Ctrl+4", make<ComparePage>},
        {"scores", Page::tr("Scores"), "Ctrl+5", make<ScoresPage>},
        {"workload", Page::tr("Workload"), "Ctrl+6", make<WorkloadPage>},
        {"cost", Page::tr("Cost"), "Ctrl+7", make<CostPage>},
        {"charts", Page::tr("Charts"), "Ctrl+8", make<ChartsPage>},
        {"architectures", Page::tr("Architectures"), "Ctrl+9", make<ArchitecturesPage>},
        {"evidence", Page::tr("Evidence"), "Ctrl+0", make<EvidencePage>},
        {"own", Page::tr("Your data"), "Ctrl+U", make<OwnPage>},
        {"report", Page::tr("Report"), "Ctrl+R", make<ReportPage>},
    };
}

} // namespace ridgepoint::ui
