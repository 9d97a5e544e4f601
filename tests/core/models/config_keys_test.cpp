#include "core/io/files.h"
#include "core/io/records.h"
#include "tests/core/models/configs.h"

namespace ridgepoint::test {
namespace {

double cache_at(const std::string& members, double tokens) {
    return bytes(kv_bytes(from_config(members), NumberFormat::bf16, tokens));
}

} // namespace

TEST_CASE("per_layer_config gives single layers their own heads, window and width") {
    const std::string gemma = R"("head_dim": 16, "sliding_window": 10, "attention_k_eq_v": true,
                                 "layer_types": ["sliding_attention", "full_attention"], )";
    const std::string saved =
        small_model("gemma4_text", gemma + R"("per_layer_config": {"01": {"head_dim": 32, "num_key_value_heads": 1}})");
    // Keys and values at two bytes: 10 tokens of 4 heads of 16, and 100 tokens of one head of 32.
    CHECK(cache_at(saved, 100) == 4 * (10 * 4 * 16 + 100 * 32));
    CHECK(from_config(saved) ==
          from_config(small_model("gemma4_text", gemma + R"("global_head_dim": 32, "num_global_key_value_heads": 1)")));
    CHECK(cache_at(small_model("gemma4_text", gemma + R"("per_layer_config": {})"), 100) == 4 * (10 + 100) * 4 * 16);
    CHECK(
        cache_at(small_model("mistral", R"("sliding_window": 10, "per_layer_config": {"0": {"sliding_window": null}})"),
                 100) == 4 * (100 + 10) * 4 * 16);
    CHECK(
        count_parameters(from_config(small_model("llama", R"("per_layer_config": {"1": {"intermediate_size": 138}})")))
            .total == count_parameters(from_config(small_model("llama"))).total + 3 * 64 * 10);
}

TEST_CASE("A key that could change a listed family's shape is refused by name") {
    const auto refusal = [](const char* more) { return config_refusal(small_model("llama", more)); };
    CHECK_THAT(refusal(R"("per_layer_config": {"1": {"skip": ["attention"]}})"),
               has_text("per_layer_config.1.skip cannot be modelled"));
    CHECK_THAT(refusal(R"("per_layer_config": {"2": {"head_dim": 8}})"),
               has_text("per_layer_config.2 is not the number of a layer"));
    CHECK_THAT(refusal(R"("num_key_value_heads_per_layer": [4, 1])"),
               has_text("num_key_value_heads_per_layer is not known"));
    CHECK(refusal(R"("trained_by": "us", "interleaved_sliding_window": null)").empty());
}

TEST_CASE("A config as transformers 5 saves it has the shape of the published one") {
    const auto same = [](const char* type, const std::string& both, const char* published, const char* saved) {
        CAPTURE(type);
        CHECK(from_config(small_model(type, both + ", " + saved)) ==
              from_config(small_model(type, both + ", " + published)));
    };
    same("nemotron_h",
         R"("mamba_num_heads": 4, "mamba_head_dim": 8, "ssm_state_size": 8, "n_groups": 1, "conv_kernel": 4)",
         R"("hybrid_override_pattern": "M*-")",
         R"("layers_block_type": ["linear_attention", "full_attention", "mlp"])");
    same("deepseek_v4", R"("sliding_window": 8)",
         R"("compress_ratios": [8, 64], "compress_rate_csa": 8, "compress_rate_hca": 64)",
         R"("layer_types": ["compressed_sparse_attention", "heavily_compressed_attention"],
            "compress_rates": {"compressed_sparse_attention": 8, "heavily_compressed_attention": 64})");
    same(
        "minimax_m3_vl_text", R"("head_dim": 16)",
        R"("sparse_attention_config": {"use_sparse_attention": true, "sparse_attention_freq": [0, 1], "sparse_topk_blocks": 3,
            "sparse_block_size": 16, "sparse_num_index_heads": 2, "sparse_index_dim": 8})",
        R"("layer_types": ["full_attention", "minimax_m3_sparse"], "index_topk_blocks": 3, "index_block_size": 16,
            "index_n_heads": 2, "index_head_dim": 8)");
    same(
        "kimi_linear", R"("head_dim": 16)",
        R"("linear_attn_config": {"kda_layers": [1], "num_heads": 2, "head_dim": 8, "short_conv_kernel_size": 4})",
        R"("layer_types": ["linear_attention", "full_attention"], "linear_num_heads": 2, "linear_head_dim": 8, "linear_conv_kernel_dim": 4)");
    same("mimo_v2_flash", R"("num_key_value_heads": 2, "sliding_window": 8)",
         R"("hybrid_layer_pattern": [0, 1], "swa_num_key_value_heads": 4)",
         R"("layer_types": ["full_attention", "sliding_attention"])");
    same("glm_moe_dsa", R"("index_topk": 32, "index_n_heads": 2, "index_head_dim": 8)", R"("index_topk_pattern": "FS")",
         R"("indexer_types": ["full", "shared"])");
    same("glm_moe_dsa", R"("index_topk": 32, "index_n_heads": 2, "index_head_dim": 8)",
         R"("index_topk_freq": 2, "index_skip_topk_offset": 1)", R"("indexer_types": ["full", "shared"])");
}

TEST_CASE("Qwen3-VL with experts is tied as its outer config says") {
    CHECK(from_config(R"("tie_word_embeddings": false, "text_config": {)" +
                      small_model("qwen3_vl_moe_text", R"("tie_word_embeddings": true)") + "}")
              .tied_embeddings == 0);
}

TEST_CASE("An unlisted model_type of known layers is read with a notice") {
    const Scratch scratch;
    const std::string path =
        scratch.write("novel.json", "{" + small_model("novel", R"("num_key_value_heads": 2, "sliding_window": 10,
        "layer_types": ["full_attention", "sliding_attention"], "first_k_dense_replace": 1, "num_experts": 4,
        "num_experts_per_tok": 2, "moe_intermediate_size": 32, "share_expert_dim": 48, "hidden_act": "silu",
        "architectures": ["Novel"], "rms_norm_eps": 1e-6, "rope_theta": 1e4, "eos_token_id": 2, "odd": null)") +
                                        "}");
    Strings notices;
    const ModelShape read = required(estimator().models.open(path, notices)).shape;
    CHECK(bytes(kv_bytes(read, NumberFormat::bf16, 100)) == 4 * (100 + 10) * 2 * 16);
    // Two tables, attention, the dense layer, the experts with the shared one, the router and five norms.
    CHECK(count_parameters(read).total ==
          64 * (2 * 1000 + 2 * (2 * 64 + 2 * 32) + 3 * 128 + 3 * (4 * 32 + 48) + 4 + 5));
    required(estimator().models.read_encoder_config(path, notices));
    required(estimator().models.open(scratch.write("listed.json", "{" + small_model("llama") + "}"), notices));
    REQUIRE(notices.size() == 2);
    CHECK_THAT(notices.front(), has_text("\"novel\""));
}

TEST_CASE("An unlisted model_type is refused by the key that leaves its shape in doubt") {
    const auto refusal = [](const char* more) { return config_refusal(small_model("novel", more)); };
    CHECK_THAT(refusal(R"("cla_share_factor": 2, "gated_mlp": false)"),
               has_text("cla_share_factor and gated_mlp could change"));
    CHECK_THAT(refusal(R"("hidden_act": "relu2")"), has_text("hidden_act = \"relu2\""));
    CHECK_THAT(refusal(R"("add_cross_attention": true)"), has_text("add_cross_attention"));
    CHECK_THAT(refusal(R"("sliding_window": 10)"), has_text("sliding_window"));
    CHECK_THAT(refusal(R"("share_expert_dim": 48, "n_shared_experts": 2)"), has_text("share_expert_dim"));
    CHECK_THAT(refusal(R"("transformers_version": "4.50.0")"), has_text("tie_word_embeddings"));
    CHECK_THAT(refusal(R"("layer_types": ["linear_attention", "full_attention"])"), has_text("layer_types[0]"));
}

TEST_CASE("Under an unlisted model_type, each reference config gives its own figures or is refused") {
    const auto folder = shared_file(GENERATE("model-configs/", "model-configs/recent/"));
    if (!folder) {
        return;
    }
    const std::string table = *folder + "expected.csv";
    const std::vector<Record> rows = required(read_records(required(read_file(table)), table, "file"));
    std::size_t read = 0;
    for (const Record& row : rows) {
        CAPTURE(row.text("file"));
        const std::string text = required(read_file(*folder + row.text("file")));
        Strings notices;
        const ConfigFamilies& families = *estimator().models.families;
        const auto renamed = shape_from_config(families, replaced(text, R"("model_type": ")", R"("model_type": "new_)"),
                                               "c.json", notices);
        if (renamed) {
            ++read;
            const ModelShape listed = required(shape_from_config(families, text, "c.json", notices));
            CHECK_THAT(count_parameters(*renamed).active, near(count_parameters(listed).active, 0.0005));
            CHECK_THAT(bytes(weight_sizes(*renamed, renamed->released()).total),
                       near(bytes(weight_sizes(listed, listed.released()).total), 0.0005));
            CHECK(sequence_bytes(*renamed, NumberFormat::bf16, 32'768) ==
                  sequence_bytes(listed, NumberFormat::bf16, 32'768));
        }
    }
    CHECK(read > rows.size() / 2);
}

} // namespace ridgepoint::test
