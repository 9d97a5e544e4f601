// Made-up model configs, written as the members of their JSON object.
#pragma once

#include "core/models/config/config_reader.h"
#include "tests/support/fixtures.h"

namespace ridgepoint::test {

inline double bytes(Bytes amount) {
    return amount / unit::byte;
}

inline Result<ModelShape> read_config(const std::string& members) {
    Strings notices;
    return shape_from_config(*estimator().models.families, "{" + members + "}", "c.json", notices);
}

inline ModelShape from_config(const std::string& members) {
    return required(read_config(members));
}

inline std::string config_refusal(const std::string& members) {
    return error_of(read_config(members));
}

/// Two layers, each with four attention matrices of 64 × 64 and three feed-forward ones of 64 × 128.
inline std::string small_model(const std::string& type, const std::string& more = "") {
    return R"("model_type": ")" + type + R"(", "hidden_size": 64, "num_hidden_layers": 2, "num_attention_heads": 4,
              "intermediate_size": 128, "vocab_size": 1000)" +
           (more.empty() ? "" : ", " + more);
}

} // namespace ridgepoint::test
