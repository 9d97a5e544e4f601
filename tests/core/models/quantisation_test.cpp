#include "tests/core/models/configs.h"

namespace ridgepoint::test {
namespace {

// The parameters of one layer's parts, in the models below.
constexpr double attention_size = 4 * 64 * 64;
constexpr double dense_size = 3 * 64 * 128;
constexpr double expert_size = 3 * 64 * 32;
constexpr double experts_size = 4 * expert_size;

const std::string four_experts = R"("num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 32)";
/// A dense layer, and then one with experts.
const std::string dense_then_experts = four_experts + R"(, "first_k_dense_replace": 1)";

double bytes_saved(const std::string& model, const std::string& quantisation) {
    const ModelShape read = from_config(model + R"(, "quantization_config": {)" + quantisation + "}");
    return bytes(weight_sizes(read, NumberFormat::bf16).total - weight_sizes(read, read.released()).total);
}

std::string modelopt_without(const std::string& patterns) {
    return R"("quant_method": "modelopt", "quant_algo": "FP8", "ignore": [)" + patterns + "]";
}

std::string compressed_without(const std::string& patterns) {
    return R"("quant_method": "compressed-tensors", "ignore": [)" + patterns +
           R"(], "config_groups": {"g": {"targets": ["Linear"], "weights": {"num_bits": 8, "type": "float"}}})";
}

std::string fp8_without(const std::string& patterns) {
    return R"("quant_method": "fp8", "modules_to_not_convert": [)" + patterns + "]";
}

/// At FP8, each quantised parameter saves one byte. Mean bits are rounded to a thousandth.
auto about(double saved) {
    return near(saved, 0.001);
}

} // namespace

TEST_CASE("A pattern for mlp reaches the experts only in a family that keeps them there") {
    const std::string ignore = modelopt_without(R"("model.layers.0.mlp*", "*.1.mlp")");
    CHECK_THAT(bytes_saved(small_model("qwen3_moe", four_experts), ignore), about(2 * attention_size));
    CHECK_THAT(bytes_saved(small_model("mixtral", four_experts), ignore), about(2 * (attention_size + experts_size)));
    const std::string gemma = small_model("gemma4_text", four_experts + R"(, "enable_moe_block": true, "head_dim": 16,
        "sliding_window": 8, "layer_types": ["sliding_attention", "sliding_attention"])");
    CHECK_THAT(bytes_saved(gemma, ignore), about(2 * (attention_size + experts_size)));
    CHECK_THAT(bytes_saved(gemma, modelopt_without(R"("model.language_model.layers.0.experts*")")),
               about(2 * (attention_size + dense_size) + experts_size));
}

TEST_CASE("A pattern for a module outside the text model leaves the text model quantised") {
    const std::string pattern =
        GENERATE(R"("patch_merge_mlp")", R"("eye.layers.0.self_attn*")", R"("tower.encoder.layers.1.mlp.up_proj")",
                 R"("mlp1")", R"("re:eye\\..*mlp.*")", R"("mtp.layers.0*")", R"("model.layers.2.mlp*")",
                 R"("re:^(?!model\\.language_model).*")", R"("")");
    CAPTURE(pattern);
    for (const auto tool : {modelopt_without, compressed_without, fp8_without}) {
        CHECK_THAT(bytes_saved(small_model("glm4_moe", dense_then_experts), tool(pattern)),
                   about(2 * attention_size + dense_size + experts_size));
    }
}

TEST_CASE("Each tool's patterns match as that tool matches them") {
    const std::string model = small_model("glm4_moe", dense_then_experts);
    const double all = 2 * attention_size + dense_size + experts_size;
    const auto kept_wide = [&](const std::string& quantisation, double parameters) {
        CAPTURE(quantisation);
        CHECK_THAT(bytes_saved(model, quantisation), about(all - parameters));
    };
    kept_wide(fp8_without(R"("self_attn")"), 2 * attention_size);
    kept_wide(fp8_without(R"("gate", "mlp.gate")"), 0);
    kept_wide(fp8_without(R"("model.layers.0.")"), attention_size + dense_size);
    kept_wide(fp8_without(R"("model.layers.*.self_attn.k_proj")"), 2 * 64 * 64);
    kept_wide(fp8_without(R"("model.layers.1.self_attn.qkv_proj")"), 3 * 64 * 64);
    kept_wide(modelopt_without(R"("language_model.model.layers.1.mlp*")"), experts_size);
    kept_wide(compressed_without(R"("model.layers.0.self_attn")"), 0);
    kept_wide(compressed_without(R"("model.layers.0.self_attn.v_proj")"), 64 * 64);
    kept_wide(compressed_without(R"("re:.*mlp\\.(gate|up|down)_proj")"), dense_size);
    kept_wide(compressed_without(R"("re:.*up_proj")"), (dense_size + experts_size) / 3);
    kept_wide(compressed_without(R"("re:.*mlp.gate$", "re:self_attn")"), 0);
    kept_wide(compressed_without(R"("model.layers.1.mlp.experts.2.down_proj")"), expert_size / 3);
    kept_wide(compressed_without(R"("re:.*experts\\.[0-2]\\..*")"), 3 * expert_size);
}

TEST_CASE("The number of a layer is matched whole") {
    const std::string model = replaced(small_model("llama"), R"(layers": 2)", R"(layers": 12)");
    const double layer = attention_size + dense_size;
    CHECK_THAT(bytes_saved(model, fp8_without(R"("model.layers.1")")), about(11 * layer));
    CHECK_THAT(bytes_saved(model, compressed_without(R"("re:model\\.layers\\.(0|1[01])\\..*")")), about(9 * layer));
}

TEST_CASE("A named target is preferred to a class of modules") {
    // Attention saves one byte a parameter, and the rest 16 - 4.5 bits.
    CHECK_THAT(bytes_saved(small_model("llama"), R"("quant_method": "compressed-tensors", "config_groups": {
        "a": {"targets": ["re:.*self_attn.*"], "weights": {"num_bits": 8, "type": "float"}},
        "b": {"targets": ["Linear"], "weights": {"num_bits": 4, "type": "float", "group_size": 16}}})"),
               about(2 * attention_size + 2 * dense_size * 11.5 / 8));
}

TEST_CASE("Modules with settings of their own are counted at those") {
    const std::string model = small_model("llama");
    // Without groups there are no scales, so 4 bits save 1.5 bytes and 8 bits save one.
    const double mixed = attention_size + 2 * dense_size * 1.5;
    CHECK_THAT(bytes_saved(model, R"("quant_method": "gptq", "bits": 4,
        "dynamic": {"-:.*\\.0\\.self_attn": {}, "+:.*attn": {"bits": 8}})"),
               about(mixed));
    CHECK_THAT(bytes_saved(model, R"("quant_method": "auto-round", "bits": 4,
        "extra_config": {"model.layers.0.self_attn": {"bits": 16}, "model.layers.1.self_attn": {"bits": 8}})"),
               about(mixed));
    // MLX quantises both tables too.
    CHECK_THAT(
        bytes_saved(model, R"("bits": 4, "model.layers.0.self_attn": false, "model.layers.1.self_attn": {"bits": 8})"),
        about(mixed + 2 * 64'000 * 1.5));
    CHECK_THAT(bytes_saved(model, R"("quant_method": "gptq", "bits": 4, "lm_head": true,
        "modules_in_block_to_quantize": [["mlp.up_proj", "mlp.gate_proj"], ["mlp.down_proj"]])"),
               about((2 * dense_size + 64'000) * 1.5));
}

TEST_CASE("A pattern that cannot be followed is refused by its place") {
    const auto refusal = [](const char* type, const char* pattern) {
        return config_refusal(small_model(type, R"("quantization_config": {)" + modelopt_without(pattern) + "}"));
    };
    CHECK_THAT(refusal("llama", R"("re:(mlp")"), has_text("quantization_config.ignore[0] has the pattern"));
    CHECK_THAT(refusal("llama", R"("re:(.*)*(.*)*\\d{9}")"), has_text("takes too long to match"));
    CHECK_THAT(refusal("novel", R"("lm_head", "model.layers.1.odd_block*")"),
               has_text("ignore[1] names a module that is not known"));
    CHECK(
        refusal("novel", R"("model.layers.1.mlp.gate", "model.layers.0.input_layernorm", "model.layers.2*")").empty());
}

} // namespace ridgepoint::test
