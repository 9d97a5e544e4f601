// Turns a text file's bytes into UTF-8.
#pragma once

#include "core/base/result.h"

#include <functional>

namespace ridgepoint {

/// Of a file that has no byte-order mark.
struct Encoding {
    std::string name = "UTF-8";
    /// A sentence on how the user can name another, where they can. It ends an error.
    std::string advice;
};

bool is_known_encoding(const std::string& name);
Result<std::string> decode_text(std::string_view bytes, const Encoding& encoding = {});

/// Is given a file's pieces in turn. A character may span two.
using PieceDecoder = std::function<Result<std::string>(std::string_view piece)>;
PieceDecoder piece_decoder(std::string_view first_piece, const Encoding& encoding);

} // namespace ridgepoint
