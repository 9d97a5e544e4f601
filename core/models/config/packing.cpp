// How many bits a quantisation config gives each part of a model.
#include "core/models/config/config.h"
#include "core/models/config/modules.h"

#include <cmath>

namespace ridgepoint {
namespace {

struct Storage {
    NumberFormat format = NumberFormat::bf16;
    double bits = wide_bits; ///< With its share of the scales.
};

struct Rule {
    Modules modules;
    Storage storage;
};

Storage floating(int bits, double group) {
    // A block of 4-bit values shares a byte of scale.
    return bits == 4 ? Storage{NumberFormat::fp4, 4 + 8 / group} : Storage{NumberFormat::fp8, 8};
}

/// `group` is not positive where a whole row shares one scale.
Storage integers(int bits, double group, double scale_bits) {
    return {bits <= 4 ? NumberFormat::int4 : NumberFormat::int8, bits + (group > 0 ? scale_bits / group : 0)};
}

/// By a name such as NVFP4, W4A16_NVFP4, mxfp4, fp8_e4m3 or INT4_AWQ.
std::optional<Storage> storage_named(const std::string& name) {
    const auto has = [name = lower(name)](const char* part) { return name.find(part) != std::string::npos; };
    if (has("fp4") || has("fp8")) {
        return floating(has("fp4") ? 4 : 8, has("nvfp4") ? 16 : 32);
    }
    if (has("int4") || has("w4a") || has("int8") || has("w8a")) {
        return has("int4") || has("w4a") ? integers(4, 128, 16) : integers(8, 0, 0);
    }
    return std::nullopt;
}

std::string method_of(const Reader& quantisation) {
    return lower(quantisation["quant_algo"].text_or(quantisation["quant_method"].text_or()));
}

[[noreturn]] void refuse_method(const Reader& quantisation) {
    quantisation.refuse(say("describes a format that cannot be modelled ({})", in_quotes(method_of(quantisation))));
}

Storage storage_of_group(const Reader& weights) {
    const int bits = weights["num_bits"].integer({2, 8});
    const double group = weights["group_size"].number_or(0, {-1, 1e6});
    return weights["type"].text_or() == "float" ? floating(bits, group > 0 ? group : 16) : integers(bits, group, 16);
}

/// For a config that gives all its matrices one format.
Storage only_storage(const Reader& quantisation) {
    const std::string method = method_of(quantisation);
    if (const auto named = storage_named(quantisation["global_quant_config"]["weight"]["dtype"].text_or(method))) {
        return *named;
    }
    if (quantisation["load_in_4bit"].flag_or()) {
        return integers(4, 64, quantisation["bnb_4bit_use_double_quant"].flag_or() ? 8 : 32);
    }
    const int bits = quantisation["load_in_8bit"].flag_or() ? 8 : quantisation["bits"].integer_or(0, {1, 64});
    const bool plain_integers = contains(Strings{"", "gptq", "awq", "auto-round"}, method);
    if (bits != 4 && bits != 8 && (!plain_integers || bits < 2 || bits > 8)) {
        refuse_method(quantisation);
    }
    // A group has a 16-bit scale, and a zero: 16 bits in MLX, which names no method, and else as wide as a weight.
    return integers(bits, quantisation["group_size"].number_or(0, {-1, 1e6}), method.empty() ? 32 : 16 + bits);
}

/// Later rules win.
std::vector<Rule> rules_of(const Config& config, const Reader& quantisation) {
    std::vector<Rule> rules;
    for (const Reader& group : quantisation["config_groups"].members()) {
        const Strings targets = group["targets"].present() ? group["targets"].texts() : Strings{"Linear"};
        for (const std::string& target : targets) {
            rules.push_back({modules_named(target), storage_of_group(group["weights"])});
        }
    }
    for (const Reader& entry : rules.empty() ? quantisation["quantized_layers"].members() : std::vector<Reader>()) {
        rules.push_back({modules_named(entry.key()), only_storage(entry)});
    }
    if (rules.empty()) {
        rules.push_back({modules_named("Linear"), only_storage(quantisation)});
        if (method_of(quantisation).empty()) {
            rules.push_back({{{Role::embedding, Role::head}}, rules.front().storage});
        } else if (method_of(quantisation) == "mxfp4" && config["num_local_experts"].present()) {
            rules.front().modules.roles = {Role::routed_experts};
        }
    }
    if (const auto experts = storage_named(config["expert_dtype"].text_or())) {
        rules.push_back({{{Role::routed_experts}}, *experts});
    }
    for (const char* key : {"ignore", "exclude", "exclude_modules", "ignored_layers", "modules_to_not_convert",
                            "llm_int8_skip_modules"}) {
        for (const std::string& pattern : quantisation[key].texts()) {
            rules.push_back({modules_named(pattern)});
        }
    }
    std::erase_if(rules, [](const Rule& rule) { return rule.modules.roles.empty(); });
    return rules;
}

double bits_for(const std::vector<Rule>& rules, Role role, Count layer = -1) {
    double sum = 0;
    for (const Half half : {Half::in, Half::out}) {
        const auto last = std::ranges::find_if(
            rules.rbegin(), rules.rend(), [&](const Rule& rule) { return rule.modules.include(role, layer, half); });
        sum += last == rules.rend() ? wide_bits : last->storage.bits;
    }
    return sum / 2;
}

Role role_of(const Config& config, const LayerKind& part) {
    // Kimi calls its recurrent layers attention too.
    const Role recurrent = config.family().recurrence == RecurrenceType::kda ? Role::attention : Role::recurrence;
    return std::array{Role::attention, recurrent, Role::feed_forward, Role::shared_expert}.at(part.index());
}

} // namespace

std::optional<Packing> packing_of(const Config& config, const Reader& quantisation, const ModelShape& shape,
                                  const std::vector<LayerParts>& layers) {
    const std::vector<Rule> rules = quantisation.present() ? rules_of(config, quantisation) : std::vector<Rule>();
    if (rules.empty()) {
        return std::nullopt;
    }
    LayerParameters saved; // In bits, against 16 for each weight.
    for (Count layer = 0; const LayerParts& parts : layers) {
        for (const LayerKind& part : parts) {
            const LayerParameters counts = parameters_in(part, shape.hidden);
            saved.shared += counts.shared * (wide_bits - bits_for(rules, role_of(config, part), layer));
            saved.routed += counts.routed * (wide_bits - bits_for(rules, Role::routed_experts, layer));
        }
        ++layer;
    }
    const ParameterCounts counts = count_parameters(shape);
    const auto tidy = [](double bits) { return std::min(std::round(bits * 1000) / 1000, wide_bits); };
    return Packing{std::ranges::min(rules, {}, [](const Rule& rule) { return rule.storage.bits; }).storage.format,
                   tidy(bits_for(rules, Role::embedding)), tidy(bits_for(rules, Role::head)),
                   tidy(wide_bits - saved.shared / counts.shared),
                   tidy(wide_bits - saved.routed / std::max(counts.routed, 1.0))};
}

} // namespace ridgepoint
