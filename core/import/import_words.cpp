#include "core/import/import_words.h"

#include "core/io/data_files.h"

namespace ridgepoint {

const Reader& import_words() {
    static const Reader root = Reader::toml(shipped_data().at("import.toml"));
    return root;
}

} // namespace ridgepoint
