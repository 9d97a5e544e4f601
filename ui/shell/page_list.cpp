#include "ui/shell/page_list.h"

#include "ui/pages/advisor_page.h"
#include "ui/pages/catalog_page.h"
#include "ui/pages/charts_page.h"
#include "ui/pages/compare_page.h"
#include "ui/pages/cost_page.h"
#include "ui/pages/evidence_page.h"
#include "ui/pages/overview_page.h"
#include "ui/pages/own_page.h"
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
        {"overview", Page::tr("Overview"), make<OverviewPage>},
        {"advisor", Page::tr("Advisor"), make<AdvisorPage>},
        {"catalog", Page::tr("Catalog"), make<CatalogPage>},
        {"compare", Page::tr("Compare"), make<ComparePage>},
        {"scores", Page::tr("Scores"), make<ScoresPage>},
        {"workload", Page::tr("Workload"), make<WorkloadPage>},
        {"cost", Page::tr("Cost"), make<CostPage>},
        {"charts", Page::tr("Charts"), make<ChartsPage>},
        {"evidence", Page::tr("Evidence"), make<EvidencePage>},
        {"own", Page::tr("Your data"), make<OwnPage>},
    };
}

} // namespace ridgepoint::ui
