#include "core/base/delimited.h"
#include "core/base/files.h"
#include "core/base/lookup.h"
#include "core/workload/config_reader.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {
namespace {

using enum NumberFormat;

double bytes(Bytes amount) {
    return amount / unit::byte;
}

ModelShape from_config(const std::string& members) {
    return required(model_from_config("{" + members + "}", "c.json")).shape;
}

std::string refusal_of(const std::string& members) {
    return error_of(model_from_config("{" + members + "}", "c.json"));
}

const std::string small_llama =
    R"("model_type": "llama", "hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4,
                                   "intermediate_size": 128, "vocab_size": 1000)";

} // namespace

TEST_CASE("Known answers: cache sizes") {
    CHECK(bytes(kv_bytes_per_token(shape("llama-3.1-70b"), bf16)) == 327'680);
    CHECK(bytes(kv_bytes_per_token(shape("llama-3.1-70b"), fp8)) == 163'840);
    CHECK(bytes(kv_bytes_per_token(shape("qwen3-0.6b"), bf16)) == 114'688);
    CHECK(bytes(kv_bytes_per_token(shape("deepseek-v3"), bf16)) == 70'272);
    CHECK(bytes(kv_bytes(shape("gpt-oss-120b"), fp8, 65'536)) == 1'210'318'848);
    CHECK(bytes(kv_bytes(shape("gemma-3-27b"), bf16, 131'072)) == 11'173'625'856);
}

TEST_CASE("Known answers: parameters and weights") {
    CHECK(count_parameters(shape("mixtral-8x7b")).total == 46'702'792'704);
    CHECK(count_parameters(shape("mixtral-8x7b")).active == 12'879'925'248);
    CHECK_THAT(weight_sizes(shape("qwen3-30b-a3b"), bf16).total / unit::gigabyte, near(61.1, 0.001));
    CHECK(Range{61, 66}.contains(weight_sizes(shape("gpt-oss-120b"), fp4).total / unit::gigabyte));
    CHECK_THAT(weight_sizes(shape("llama-3.1-8b"), bf16).total / unit::gigabyte, near(16.06, 0.0005));
    CHECK_THAT(weight_sizes(shape("llama-3.1-8b"), bf16).total / unit::gibibyte, near(14.96, 0.0005));
}

TEST_CASE("Known answers: recurrent layers and a nested config") {
    const auto folder = shared_file("model-configs/");
    if (!folder) {
        return;
    }
    const ModelLibrary& models = knowledge()->estimator.models;
    CHECK(bytes(kv_bytes_per_token(required(models.open(*folder + "nemotron-3-nano-30b-a3b.json")).shape, bf16)) ==
          6144);
    CHECK(count_parameters(required(models.open(*folder + "qwen3.5-27b.json")).shape).total == 26'895'998'464);
    CHECK(bytes(kv_bytes(required(models.open(*folder + "gemma-3-27b.json")).shape, bf16, 131'072)) == 11'173'625'856);
    CHECK(bytes(kv_bytes(required(models.open(*folder + "llama-4-scout.json")).shape, bf16, 10'000)) ==
          196'608.0 * 8192 + 49'152.0 * 1808);
    const Model released = required(models.open(*folder + "gpt-oss-120b.json"));
    CHECK(bytes(kv_bytes(released.shape, fp8, 65'536)) == 1'210'318'848);
    CHECK(Range{61, 66}.contains(weight_sizes(released.shape, released.released).total / unit::gigabyte));
}

TEST_CASE("Every reference config gives its parameters and its exact cache") {
    const auto folder = shared_file("model-configs/");
    if (!folder) {
        return;
    }
    const auto rows = required(read_records(required(read_file(*folder + "expected.csv")), "expected.csv", "file"));
    CHECK(rows.size() >= 21);
    for (const Record& row : rows) {
        CAPTURE(row.text("file"));
        const ModelShape read = required(knowledge()->estimator.models.open(*folder + row.text("file"))).shape;
        CHECK_THAT(count_parameters(read).total, near(row.number("total_parameters", {0, 1e13}), 0.0005));
        CHECK_THAT(count_parameters(read).active, near(row.number("active_parameters", {0, 1e13}), 0.002));
        CHECK(bytes(kv_bytes_per_token(read, bf16)) == row.number("kv_bytes_per_token", {0, 1e9}));
    }
}

TEST_CASE("Every shipped model has the reference's size") {
    const auto path = shared_file("reference/models.csv");
    if (!path) {
        return;
    }
    for (const Record& row : required(read_records(required(read_file(*path)), *path, "model_id"))) {
        CAPTURE(row.text("model_id"));
        if (!knowledge()->estimator.models.find_vision(row.text("model_id"))) {
            // The reference rounds to ten million.
            const ParameterCounts counts = count_parameters(shape(row.text("model_id")));
            CHECK(std::abs(counts.total / 1e9 - row.number("parameters_b", {0, 1e4})) < 0.011 + counts.total / 1e13);
            CHECK(std::abs(counts.active / 1e9 - row.number("active_parameters_b", {0, 1e4})) <
                  0.011 + counts.active / 1e13);
        }
    }
}

TEST_CASE("Other sizes of a family get what their configs leave unsaid") {
    const ModelShape gemma =
        from_config(R"("model_type": "gemma3", "text_config": {"hidden_size": 2560, "intermediate_size": 10240,
                                            "model_type": "gemma3_text", "num_hidden_layers": 34, "sliding_window": 1024})");
    CHECK_THAT(count_parameters(gemma).total, near(3.88e9, 0.002));
    CHECK(kv_bytes(gemma, bf16, 5000) == kv_bytes(shape("gemma-3-4b"), bf16, 5000));

    const ModelShape maverick =
        from_config(R"("model_type": "llama4_text", "hidden_size": 5120, "num_hidden_layers": 48, "head_dim": 128,
        "num_attention_heads": 40, "num_key_value_heads": 8, "vocab_size": 202048, "num_local_experts": 128, "num_experts_per_tok": 1,
        "interleave_moe_layer_step": 2, "intermediate_size": 8192, "intermediate_size_mlp": 16384, "attention_chunk_size": 8192)");
    CHECK_THAT(count_parameters(maverick).total, near(400.71e9, 0.0001));
    CHECK_THAT(count_parameters(maverick).active, near(17.18e9, 0.001));

    // Multi-query: one key and one value of 64 in each of 32 layers, whatever num_kv_heads says.
    const ModelShape falcon =
        from_config(R"("model_type": "falcon", "hidden_size": 4544, "num_hidden_layers": 32, "num_attention_heads": 71,
        "num_kv_heads": 71, "multi_query": true, "new_decoder_architecture": false, "vocab_size": 65024)");
    CHECK(bytes(kv_bytes_per_token(falcon, bf16)) == 32 * 2 * 64 * 2);
    CHECK(from_config(small_llama + R"(, "sliding_window": 16, "use_sliding_window": false)").window_layers == 0);
}

TEST_CASE("A config's quantisation is read") {
    const auto format = [](const char* json) {
        return required(model_from_config("{" + small_llama + R"(, "quantization_config": )" + json + "}", "c"))
            .released;
    };
    CHECK(format(R"({"quant_method": "awq", "bits": 4})") == int4);
    CHECK(format(R"({"quant_method": "modelopt", "quant_algo": "NVFP4"})") == fp4);
    CHECK(
        format(
            R"({"quant_method": "compressed-tensors", "config_groups": {"g": {"weights": {"num_bits": 8, "type": "float"}}}})") ==
        fp8);
}

TEST_CASE("A shape that cannot be modelled is refused by name, never defaulted") {
    CHECK_THAT(refusal_of(R"("model_type": "rwkv7")"), has_text("\"rwkv7\", an architecture that cannot be modelled"));
    CHECK(refusal_of(replaced(small_llama, "\"hidden_size\": 64,", "")) == "c.json: hidden_size is missing");
    CHECK_THAT(refusal_of(replaced(small_llama, "64", "-64")), has_text("hidden_size must be a whole number from 1"));
    CHECK_THAT(refusal_of(replaced(small_llama, "128", "\"wide\"")), has_text("intermediate_size must be a number"));
    CHECK_THAT(refusal_of(small_llama + R"(, "num_key_value_heads": 8)"),
               has_text("kv_heads cannot be more than heads"));
    CHECK_THAT(refusal_of(small_llama + R"(, "layer_types": ["full_attention", "conv"])"), has_text("not \"conv\""));
    CHECK_THAT(refusal_of(small_llama + R"(, "num_experts_per_tok": 2)"), has_text("num_experts is missing"));
    CHECK_THAT(refusal_of(small_llama + R"(, "quantization_config": {"quant_method": "aqlm", "bits": 2})"),
               has_text("aqlm"));
}

} // namespace ridgepoint::test
