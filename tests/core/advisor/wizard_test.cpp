#include "core/base/lookup.h"
#include "tests/support/fixtures.h"

#include <set>

namespace ridgepoint::test {
namespace {

Answers answers_from(std::string_view text) {
    Answers answers;
    for (const std::string& pair : text.empty() ? Strings() : split(text, ' ')) {
        answers[split(pair, '=').front()] = split(pair, '=').back();
    }
    return answers;
}

Advice advice_for(std::string_view text) {
    return advise(reference()->advisor(), answers_from(text));
}

template <class Visit>
void for_every_combination(const Visit& visit) {
    const auto& questions = reference()->wizard.questions;
    std::size_t combinations = 1;
    for (const Question& question : questions) {
        combinations *= question.options.size();
    }
    REQUIRE(combinations == 153'600);
    Answers answers;
    for (std::size_t index = 0; index < combinations; ++index) {
        std::size_t rest = index;
        for (const Question& question : questions) {
            answers[question.id] = question.options[rest % question.options.size()].id;
            rest /= question.options.size();
        }
        visit(answers);
    }
}

/// All that the advice depends on: each stage's rule, runner-up and effects.
std::string signature_of(const std::vector<StagePlan>& plans) {
    std::string signature;
    for (const StagePlan& plan : plans) {
        signature += fmt::format("/{}{}", plan.rule, plan.runner_up);
        for (const Effect& effect : reference()->wizard.effects) {
            signature += effect.when.holds(plan.answers) ? '1' : '0';
        }
    }
    return signature;
}

bool is_sound(const Advice& advice) {
    if (!advice.conflicts.empty()) {
        return advice.shortlist.empty() && std::ranges::count(advice.conflicts.front(), '=') >= 2;
    }
    const auto obtainable = [](const Chip* each) { return each->availability() && catalog().status_of(*each).empty(); };
    return !advice.reasons.empty() && !advice.shortlist.empty() && advice.shortlist.size() <= largest_shortlist &&
           std::ranges::all_of(advice.shortlist, obtainable) &&
           advice.main().why_not.size() + 1 == catalog().classes.size();
}

} // namespace

TEST_CASE("Each rule gives its class") {
    const auto [answers, rule, expected] = GENERATE(table<const char*, std::size_t, const char*>({
        {"general_compute=yes low_latency=yes stable_llm=yes", 1, "gpu"},
        {"location=device", 2, "npu"},
        {"low_power=yes china_domestic=yes", 2, "npu"},
        {"task=training china_domestic=yes managed_cloud=yes", 3, "npu"},
        {"task=training managed_cloud=yes cloud_lock=aws", 4, "asic"},
        {"task=training managed_cloud=yes location=cloud", 5, "tpu"},
        {"task=training managed_cloud=yes cloud_lock=google", 5, "tpu"},
        {"task=training managed_cloud=yes cloud_lock=other", 6, "gpu"},
        {"task=training managed_cloud=yes location=on-prem", 6, "gpu"},
        {"low_latency=yes stable_llm=yes cloud_lock=google", 7, "lpu"},
        {"low_latency=yes", 8, "gpu"},
        {"batch_or_multi_model=yes cloud_lock=aws", 9, "gpu"},
        {"cloud_lock=google", 10, "tpu"},
        {"cloud_lock=aws location=cloud", 11, "asic"},
        {"cloud_lock=aws location=on-prem", 12, "gpu"},
        {"", 12, "gpu"},
        {"task=unsure low_power=unsure", 12, "gpu"},
        // A changing model skips rules 4, 5, 7, 10 and 11.
        {"model_changes=yes task=training managed_cloud=yes cloud_lock=aws", 6, "gpu"},
        {"model_changes=yes task=training managed_cloud=yes", 6, "gpu"},
        {"model_changes=yes low_latency=yes stable_llm=yes", 8, "gpu"},
        {"model_changes=yes cloud_lock=google", 12, "gpu"},
        {"model_changes=yes cloud_lock=aws", 12, "gpu"},
    }));
    CAPTURE(answers);
    const Advice advice = advice_for(answers);
    CHECK(advice.main().plan.rule + 1 == rule);
    CHECK(advice.main().chip_class->id == expected);
    CHECK(advice.shortlist.at(0)->class_id() == expected);
}

TEST_CASE("Rules 6, 9 and 12 name the TPU as runner-up for cloud and JAX users") {
    for (const char* answers :
         {"task=training location=cloud", "batch_or_multi_model=yes cloud_lock=google", "framework=jax"}) {
        const Advice advice = advice_for(answers);
        CHECK(advice.main().plan.runner_up == "tpu");
        CHECK(contains(mapped(advice.shortlist, &Chip::class_id), "tpu"));
    }
    CHECK(advice_for("").main().plan.runner_up.empty());
    CHECK(advice_for("low_latency=yes location=cloud").main().plan.runner_up.empty());
}

TEST_CASE("Every combination of answers gives advice or a named conflict, and no skipped question matters") {
    std::set<std::string> seen;
    for_every_combination([&](const Answers& answers) {
        const auto plans = plan_stages(reference()->advisor(), answers);
        if (seen.insert(signature_of(plans)).second && !is_sound(advise(reference()->advisor(), answers))) {
            FAIL("Unsound advice for " << joined(
                     mapped(answers, [](const auto& each) { return each.first + "=" + each.second; }), " "));
        }
        // A few watts in a cloud, or for training, is a conflict that the window never offers.
        const Answers asked = reference()->wizard.pruned(answers);
        const auto rules = [](const std::vector<StagePlan>& each) { return mapped(each, &StagePlan::rule); };
        if ((asked.contains("low_power") || answers.at("low_power") == "no") &&
            rules(plan_stages(reference()->advisor(), asked)) != rules(plans)) {
            FAIL("A skipped question matters in "
                 << joined(mapped(answers, [](const auto& each) { return each.first + "=" + each.second; }), " "));
        }
    });
    CHECK(seen.size() > 1000);
}

TEST_CASE("Conflicting answers are named") {
    const Advice declared = advice_for("task=training low_power=yes");
    CHECK_THAT(declared.conflicts.at(0), has_text("task=training and low_power=yes"));
    CHECK_FALSE(declared.has_class);
    CHECK_THAT(advice_for("location=cloud low_power=yes framework=jax").conflicts.at(0),
               has_text("answers location=cloud and low_power=yes conflict"));
}

TEST_CASE("Answers filter the shortlist") {
    const auto all = [](const char* answers, const auto& test) {
        const Chips chips = advice_for(answers).shortlist;
        return chips.size() >= 2 && std::ranges::all_of(chips, [&](const Chip* each) { return test(*each); });
    };
    CHECK(all("china_domestic=yes", [](const Chip& each) { return each.text(Field::vendor_country) == "CN"; }));
    CHECK(all("location=on-prem", [](const Chip& each) { return each.availability() != Availability::rent; }));
    CHECK(all("low_power=yes", [](const Chip& each) { return each.number(Field::tdp_w).value_or(0) <= 15; }));
    CHECK(all("general_compute=yes fp64=yes",
              [](const Chip& each) { return each.class_id() == "cpu" || each.number(Field::peak_fp64) >= 5.0; }));
    CHECK(all("task=training managed_cloud=yes cloud_lock=aws",
              [](const Chip& each) { return !each.inference_only && each.vendor() != "Google"; }));
    CHECK(all("cloud_lock=aws framework=tensorflow", [](const Chip& each) { return each.vendor() != "AWS"; }));
}

TEST_CASE("The shortlist ends with a rival from another class") {
    const Advice advice = advice_for("task=training managed_cloud=yes");
    CHECK(advice.shortlist.back()->class_id() == "gpu");
    CHECK(advice.main().picks.back().role == "For contrast");
}

TEST_CASE("An LPU at the edge is said not to exist, and the next best is listed") {
    const Advice advice = advice_for("location=edge low_latency=yes stable_llm=yes");
    CHECK(advice.main().chip_class->id == "lpu");
    CHECK_THAT(advice.reasons.back(), has_text("No LPU that can be had today"));
    CHECK(advice.shortlist.at(0)->segment() == Segment::edge);
}

TEST_CASE("A plug-in framework adds a migration warning") {
    CHECK_THAT(joined(advice_for("cloud_lock=google framework=pytorch").warnings, " "),
               has_text("only through a plug-in (PyTorch/XLA"));
    CHECK(advice_for("cloud_lock=google framework=jax").warnings.empty());
}

TEST_CASE("For both, a power limit and the device bind serving only") {
    const Advice advice = advice_for("task=both location=device low_power=yes managed_cloud=yes");
    CHECK(advice.headline == "Train on a TPU, then serve on an NPU");
    CHECK(advice.stages.front().picks.at(0).chip->segment() == Segment::datacenter);
}

TEST_CASE("A rule is data: editing the file changes the advice") {
    const EditedData edited("wizard.toml", "when = { low_latency = [\"yes\"] }\nclass = \"gpu\"",
                            "when = { low_latency = [\"yes\"] }\nclass = \"tpu\"");
    CHECK(advise(required(load_reference_data(edited.files))->advisor(), {{"low_latency", "yes"}}).headline ==
          "Serve on a TPU");
    const EditedData broken("wizard.toml", "when = { fp64 =", "when = { fp128 =");
    CHECK_THAT(error_of(load_reference_data(broken.files)), has_text("unknown key \"fp128\""));
}

} // namespace ridgepoint::test
