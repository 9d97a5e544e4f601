// Prints the prose of data/ as calls that xgettext can gather.
#include "core/base/text.h"
#include "core/io/prose.h"

#include <cstdio>

int main() {
    using namespace ridgepoint;
    const auto print = [](const std::string& text) {
        std::puts(("phrase(" + std::string(trimmed(to_json(text))) + ");").c_str());
        return text;
    };
    try {
        for (const DataFile& file : shipped_data().files) {
            if (file.path.ends_with(".toml")) {
                with_prose_changed(required(parse_toml(file.text, file.name())), file, print);
            }
        }
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
