#include "core/base/numbers.h"
#include "core/planning/ranking.h"
#include "core/report/views/costs/cost_views.h"
#include "core/report/views/fleet_views.h"
#include "core/report/wording/objection_words.h"
#include "core/report/wording/option_words.h"
#include "core/report/wording/recommendation.h"
#include "core/study/evaluator.h"
#include "tests/support/catch.h"
#include "tests/support/fixtures.h"

#include <numeric>

namespace ridgepoint::test {
namespace {

using Kind = Objection::Kind;

Study chat_on(const Strings& chips) {
    Study study = study_of(chips);
    study.workloads = example("serve-llama-70b").workloads;
    return study;
}

/// Qwen3 32B for a few people.
Study small_team(const Strings& chips) {
    Study study = study_from(
        R"("workloads": [{"kind": "serving", "model": "qwen3-32b", "requests_per_s": 0.2, "ttft_ms": 3000}], "procurement": {"ways": ["buy"]})");
    study.shortlist = study_of(chips).shortlist;
    return study;
}

Recommendation words_for(const Study& study) {
    return cost_recommendation(Evaluator(reference()).evaluate_quickly(study));
}

const Option& best(const Ranking& ranking, std::string_view id) {
    return *ranking.finalist(&chip(id));
}

} // namespace

TEST_CASE("The Llama example takes the cheapest way, and nothing on its page undercuts it") {
    const Study study = example("serve-llama-70b");
    const auto ranking = ranking_of(study);
    CHECK(fleet_name(*ranking->leader) == "16 × B200");
    CHECK(ranking->leader->way == Way::buy);
    CHECK(ranking->leader->total() < ranking->finalist(nullptr)->total());
    CHECK(ranking->leader->total() < ranking->best_of(&chip("nvidia-b200"), Way::on_demand)->total());
}

TEST_CASE("A quote changes the one winner") {
    Study study = example("serve-llama-70b");
    study.procurement.quotes["nvidia-h100-sxm"].hourly_usd = 0.5;
    const StudyResults results = evaluate(study);
    CHECK(results.leader()->id == "nvidia-h100-sxm");
    CHECK(fleet_table(results).rows.at(0).label == "H100 SXM");
    CHECK(cost_table(results).columns.at(0).title == "H100 SXM");
    CHECK(results.context().measure(results.context().metric("price_per_hour"), chip("nvidia-h100-sxm")).value == 0.5);
}

TEST_CASE("Only the ways, providers and areas that the study allows can lead") {
    Study study = chat_on({});
    const Way way = GENERATE(Way::buy, Way::reserved, Way::on_demand, Way::capacity_block);
    study.procurement.ways = {way};
    study.procurement.providers = {"AWS"};
    study.procurement.areas = {"Europe"};
    const auto ranking = ranking_of(study);
    REQUIRE(ranking->leader);
    for (const Option& option : ranking->options) {
        if (option.may_lead()) {
            REQUIRE(option.way == way);
            REQUIRE((way == Way::buy || (option.provider() == "AWS" && option.offer()->area == "Europe")));
        }
    }
}

TEST_CASE("A cloud-only study is never told to buy wafers") {
    Study study = chat_on({"cerebras-wse-3"});
    study.procurement.ways = {Way::on_demand};
    CHECK_FALSE(ranking_of(study)->leader);
    CHECK_THAT(words_for(study).summary, has_text("The smallest change is to allow buying"));
}

TEST_CASE("Spot prices and marketplaces count only if asked for, and analysts' estimates never") {
    Study study = chat_on({});
    const auto eligible_with = [&](const auto& test) {
        return std::ranges::any_of(ranking_of(study)->options, [&](const Option& option) {
            return option.may_lead() && option.offer() && test(*option.offer());
        });
    };
    const auto spot = [](const Offer& offer) { return offer.kind == PriceKind::spot; };
    const auto brokered = [](const Offer& offer) { return offer.standing == Standing::marketplace; };
    CHECK_FALSE(eligible_with(spot));
    CHECK_FALSE(eligible_with(brokered));
    study.procurement.ways.insert(Way::spot);
    study.procurement.marketplaces = true;
    CHECK(eligible_with(spot));
    CHECK(eligible_with(brokered));
    CHECK_FALSE(eligible_with([](const Offer& offer) {
        return offer.standing == Standing::estimate || offer.standing == Standing::out_of_stock;
    }));
}

TEST_CASE("A rack is bought whole, and only for a site that can power and cool it") {
    Study study = small_team({"nvidia-gb200"});
    CHECK(ranking_of(study)->leader->count == 72);
    study.procurement.site = {.rack_kw = 3, .cooling = Cooling::air};
    const auto ranking = ranking_of(study);
    CHECK_FALSE(ranking->leader);
    CHECK(best(*ranking, "nvidia-gb200").has(Kind::cooling));
    CHECK(best(*ranking, "nvidia-gb200").has(Kind::rack_power));
}

TEST_CASE("Every option is whole units, and no replica is wider than its links allow") {
    Study study = chat_on({});
    study.workloads = {GENERATE(from_range(reference()->workloads)).workload};
    const auto ranking = ranking_of(study);
    int sized = 0;
    for (const Option& option : ranking->options) {
        if (!option.cost || option.api()) {
            continue;
        }
        ++sized;
        CAPTURE(option_name(option), option.unit_name());
        const UnitShape shape = option.sized()->shape;
        const int listed = option.system() ? option.system()->chips : option.offer()->chips.value_or(shape.chips);
        REQUIRE((option.units == std::floor(option.units) && option.count == option.units * listed &&
                 option.count >= option.sized()->needed));
        REQUIRE((shape.joins || option.sized()->pool.replica_chips <= listed));
        // A lone chip's price never pays for a group, unless it is a wafer.
        REQUIRE((listed > 1 || option.chip->sram_only() || option.sized()->pool.replica_chips == 1));
    }
    CHECK((sized > 100 || study.work<OnDevice>() != nullptr));
}

TEST_CASE("A small load rents the smallest instance there is, and no smaller") {
    Study study = small_team({"google-tpu-v5p", "nvidia-h100-sxm"});
    study.procurement.ways = {Way::on_demand};
    const auto ranking = ranking_of(study);
    CHECK(best(*ranking, "google-tpu-v5p").count == 4);
    CHECK(best(*ranking, "nvidia-h100-sxm").count == 1);

    // Three single cards are three, and not a server of eight.
    CHECK(Pool{.replicas = 2.2}.units(1) == 3);
    CHECK(Pool{.replicas = 9, .replica_chips = 16}.units(72) == 3);
}

TEST_CASE("A small team's card leads with its host, to be benchmarked first, and the measured option is the fallback") {
    const Study study = small_team({"nvidia-rtx-pro-6000", "nvidia-gb200", "nvidia-h200-sxm"});
    const auto ranking = ranking_of(study);
    CHECK(fleet_name(*ranking->leader) == "1 × RTX PRO 6000");
    CHECK(dollars(ranking->leader->cost->upfront()) == 13'250 + 3000);
    CHECK(ranking->leader->system()->basis == PriceBasis::assumed);
    REQUIRE(ranking->fallback);
    CHECK(ranking->fallback->evidence() == EvidenceLevel::measured);
    CHECK_THAT(words_for(study).headline, has_text("Benchmark it first"));
}

TEST_CASE("Evidence breaks a near tie and no more, and the page says what that costs") {
    Study study = chat_on({"nvidia-h200-sxm", "nvidia-gh200"});
    study.procurement.ways = {Way::on_demand};
    const auto plain = ranking_of(study);
    const Option& measured = best(*plain, "nvidia-h200-sxm");
    const Option& other = best(*plain, "nvidia-gh200");
    REQUIRE((measured.proven() && !other.proven()));
    const auto undercut_by = [&](double factor) {
        study.procurement.quotes["nvidia-gh200"].hourly_usd =
            other.offer()->per_chip / unit::usd_per_hour * (measured.total() / other.total()) / factor;
        return ranking_of(study)->leader->chip->id;
    };
    CHECK(undercut_by(1.21) == "nvidia-gh200");
    CHECK(undercut_by(1.19) == "nvidia-h200-sxm");
    CHECK_THAT(words_for(study).summary,
               has_text("could be 16% cheaper") && has_text("Keeping to the measured option adds $"));
}

TEST_CASE("The site's limits bind only what stands on it") {
    Study study = example("serve-llama-70b");
    study.workload()->set_number("requests_per_s", 2000);
    study.procurement.site.kw = 300;
    study.procurement.ways = {Way::buy, Way::on_demand};
    const auto ranking = ranking_of(study);
    CHECK(ranking->leader->way == Way::on_demand);
    CHECK(ranking->leader->energy->facility > 300 * unit::kilowatt);
    CHECK(ranking->best_of(&chip("nvidia-b200"), Way::buy)->has(Kind::site_power));
}

TEST_CASE("A purchase costs all of itself, over the runs that will be made") {
    Study study = example("train-gpt3");
    const auto once = ranking_of(study);
    const Option& bought = *once->best_of(&chip("nvidia-b200"), Way::buy);
    CHECK(once->leader->way != Way::buy);
    CHECK(once->cost_of(bought) > bought.cost->upfront());

    study.workload()->set_number("runs_per_year", 12);
    const auto often = ranking_of(study);
    CHECK(often->leader->way == Way::buy);
    CHECK_THAT(often->leader->total() / often->cost_of(*often->leader), near(36));
    CHECK(12 * often->leader->run_time() <= unit::year);
}

TEST_CASE("A typed count for a training run is still costed by the run, and held to the deadline") {
    Study study = example("train-gpt3");
    study.procurement.ways = {Way::on_demand};
    study.procurement.quotes["nvidia-h100-sxm"] = {.count = 512, .hourly_usd = 2};
    const auto ranking = ranking_of(study);
    const Option& typed = best(*ranking, "nvidia-h100-sxm");
    CHECK_THAT(dollars(ranking->cost_of(typed)), near(512 * 2 * (typed.run_time() / unit::hour)));
    CHECK(typed.may_lead());
    study.procurement.quotes["nvidia-h100-sxm"].count = 64;
    CHECK(best(*ranking_of(study), "nvidia-h100-sxm").has(Kind::late));
}

TEST_CASE("An API competes by its published speed, and is otherwise a reference") {
    Study study = study_from(
        R"("shortlist": [{"chip": "b200"}], "workloads": [{"kind": "serving", "model": "gpt-oss-120b", "precision": "fp4", "requests_per_s": 1, "tpot_ms": 1.9}])");
    // Groq's 539 tokens/s is 1.86 ms a token. DeepInfra is cheaper, at 154.
    const auto ranking = ranking_of(study);
    CHECK(ranking->leader->provider() == "Fireworks AI");
    const Option& groq =
        *first_where(ranking->options, [](const Option& option) { return option.provider() == "Groq"; });
    CHECK(ranking->runner_up == &groq);
    CHECK((groq.may_lead() && groq.chip == &chip("groq-lpu-v1")));
    CHECK(first_where(ranking->options, [](const Option& option) {
              return option.provider() == "DeepInfra";
          })->has(Kind::slow_tokens));

    study.procurement.ways = {Way::on_demand};
    study.workload()->set_number("tpot_ms", 20);
    CHECK(ranking_of(study)->leader->way == Way::on_demand);
    CHECK_THAT(joined(words_for(study).caveats, " "), has_text("For reference, DeepInfra's API"));
}

TEST_CASE("A chip made for one country's market leads only there") {
    Study study = small_team({"huawei-ascend-910b"});
    study.workload()->set_number("tpot_ms", 200);
    CHECK_THAT(joined(words_for(study).caveats, " "), has_text("made for the home market of China"));
    study.procurement.site.country = "china";
    CHECK(ranking_of(study)->leader);
}

TEST_CASE("Limits that leave no option name the smallest change, and making it gives one") {
    Study study = example("serve-llama-70b");
    study.procurement.yearly_budget_usd = 100'000;
    const Strings words = split(words_for(study).summary, ' ');
    CHECK_THAT(words_for(study).summary, has_text("The smallest change is to raise the yearly budget to $"));
    const double stated =
        required(parse_number(replaced(replaced(*(std::ranges::find(words, "budget") + 2), "$", ""), ".", "")));
    study.procurement.yearly_budget_usd = stated;
    CHECK(ranking_of(study)->leader);
    study.procurement.yearly_budget_usd = 0.99 * stated;
    CHECK_FALSE(ranking_of(study)->leader);
}

TEST_CASE("A limit on any figure of a fleet is held against each option") {
    Study study = example("serve-llama-70b");
    study.priorities.requirements.limits = {{"fleet_chips", 24, true}};
    const auto ranking = ranking_of(study);
    CHECK(ranking->leader->count <= 24);
    CHECK_THAT(reason_against(ranking->model, *ranking->best_of(&chip("nvidia-h200-sxm"), Way::buy)),
               has_text("over the 24 chips allowed"));
}

TEST_CASE("A clearly better chip outside the shortlist is pointed out, until it is added") {
    Study study = chat_on({"nvidia-h100-sxm"});
    study.procurement.ways = {Way::buy};
    const StudyResults results = evaluate(study);
    const Option* better = results.background->better_outside;
    REQUIRE(better);
    CHECK(better->total() <= 0.9 * results.ranking->leader->total());
    required(study.add_chip(better->chip->id));
    CHECK_FALSE(evaluate(study).background->better_outside);
    CHECK(evaluate(study).ranking->leader->total() == better->total());
}

TEST_CASE("A fleet without a price stays in view, with the rent at which it would tie") {
    Study study = example("first-year-cost");
    study.shortlist = study_of({"nvidia-l40s", "meta-mtia-200"}).shortlist;
    study.procurement.quotes["meta-mtia-200"].count = 2;
    const auto ranking = ranking_of(study);
    CHECK_THAT(best(*ranking, "meta-mtia-200").tying_price.value_or(UsdPerSecond{}) / unit::usd_per_hour,
               near(dollars(ranking->leader->total()) / 2 / 8760));
    CHECK_THAT(joined(words_for(study).caveats, " "), has_text("would tie the leader"));
}

TEST_CASE("A study always gives the same chances, in whatever order its chips were added") {
    Study study = example("serve-llama-70b");
    const auto chances = [&] {
        return mapped(ranking_of(study)->finalists, [](const Option* option) { return option->odds.first; });
    };
    const std::vector<double> first = chances();
    std::ranges::reverse(study.shortlist);
    CHECK(chances() == first);
    CHECK_THAT(std::accumulate(first.begin(), first.end(), 0.0), near(1));
}

TEST_CASE("Errors that two chips share cancel") {
    const auto chance_of_upset = [](const char* rival) {
        Study study = example("train-gpt3");
        study.shortlist = study_of({"nvidia-h100-sxm", rival}).shortlist;
        study.procurement.ways = {Way::on_demand};
        study.procurement.quotes = {{"nvidia-h100-sxm", {.hourly_usd = 1}}, {rival, {.hourly_usd = 1}}};
        const auto level = ranking_of(study);
        study.procurement.quotes[rival].hourly_usd =
            1.1 * (best(*level, "nvidia-h100-sxm").total() / best(*level, rival).total());
        return best(*ranking_of(study), rival).odds.first;
    };
    CHECK(chance_of_upset("nvidia-h200-sxm") < chance_of_upset("amd-mi300x") - 0.05);
}

TEST_CASE("A buyer whose racks are too weak is told about the racks, and not about spot instances") {
    Study study = example("serve-llama-70b");
    study.procurement.ways = {Way::buy};
    study.procurement.site.rack_kw = 3;
    CHECK_THAT(words_for(study).summary, has_text("The smallest change is to raise a rack's power to"));
}

TEST_CASE("An API on unknown chips is not known to meet a limit on chips") {
    Study study = example("serve-llama-70b");
    study.priorities.requirements.country = "US";
    CHECK(ranking_of(study)->finalist(nullptr)->provider() == "SambaNova");
    CHECK(first_where(ranking_of(study)->options,
                      [](const Option& option) { return option.may_lead() && option.chip == nullptr; }) == nullptr);
}

TEST_CASE("A count that is rounded up, and a quote with no count, are pointed out") {
    Study study = study_of({"nvidia-h100-sxm"});
    study.procurement.ways = {Way::buy};
    study.procurement.quotes["nvidia-h100-sxm"].count = 4;
    CHECK_THAT(joined(words_for(study).caveats, " "),
               has_text("You typed 4 chips for H100 SXM. It comes in units of 8"));
    study.workloads = example("serve-llama-70b").workloads;
    study.procurement.quotes["nvidia-h100-sxm"] = {.purchase_usd = 250'000};
    CHECK_THAT(words_for(study).caveats.at(0), has_text("Your quote is taken to cover all 32 chips"));
}

} // namespace ridgepoint::test
