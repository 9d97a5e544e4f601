#include "core/workload/config_families.h"

namespace ridgepoint {

const std::vector<ConfigFamily>& config_families() {
    using enum ConfigFamily::Kind;
    static const std::vector<ConfigFamily> families{
        {.model_types = {"llama", "granite", "olmo2", "glm4", "deepseek", "deepseek_v2", "deepseek_v3", "deepseek_v32",
                         "kimi_k2", "glm4_moe", "glm4_moe_lite", "glm_moe_dsa", "qwen2", "qwen2_moe"}},
        {.model_types = {"mistral", "ministral", "ministral3", "mixtral", "phi3"}, .global_every = 1},
        {.model_types = {"qwen3", "qwen3_moe", "qwen3_vl_text", "qwen3_vl_moe_text"},
         .head_norms = true,
         .omitted = {{"head_dim", 128}}},
        {.model_types = {"qwen3_next", "qwen3_5_text", "qwen3_5_moe_text"},
         .kind = delta_net,
         .head_norms = true,
         .omitted = {{"full_attention_interval", 4}}},
        {.model_types = {"gpt_oss"}, .global_every = 2},
        {.model_types = {"gemma"}, .tied_by_default = true},
        {.model_types = {"gemma2"}, .tied_by_default = true, .global_every = 2},
        {.model_types = {"gemma3_text"},
         .tied_by_default = true,
         .head_norms = true,
         .global_every = 6,
         .omitted = {{"vocab_size", 262208},
                     {"num_attention_heads", 8},
                     {"num_key_value_heads", 4},
                     {"head_dim", 256},
                     {"max_position_embeddings", 131072}}},
        {.model_types = {"llama4_text"}, .kind = llama4, .global_every = 4},
        {.model_types = {"nemotron_h"}, .kind = mamba},
        {.model_types = {"gpt2", "bloom"}, .kind = classic, .tied_by_default = true},
        {.model_types = {"falcon", "RefinedWeb", "RefinedWebModel"}, .kind = falcon, .tied_by_default = true},
    };
    return families;
}

} // namespace ridgepoint
