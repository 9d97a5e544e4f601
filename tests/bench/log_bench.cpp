// Times the reading of long traffic logs. It is a program of its own, so that its peak memory is theirs.
#include "core/import/traces/logged_traffic.h"
#include "tests/bench/timing.h"

#include <filesystem>
#include <fstream>
#include <random>

namespace ridgepoint {
namespace {

using Line = std::string (*)(int request, unsigned input, unsigned output);

/// Twenty-five requests a second, with dates as Azure's log writes them.
std::string dated_row(int request, unsigned input, unsigned output) {
    const int second = request / 25;
    return fmt::format("2026-05-{:02} {:02}:{:02}:{:02}.{:07},{},{}\n", 1 + second / 86400, second / 3600 % 24,
                       second / 60 % 60, second % 60, request % 25 * 400'000, input, output);
}

/// Each has one block that all share, and one of its own.
std::string json_line(int request, unsigned input, unsigned output) {
    return fmt::format(R"({{"timestamp": {}, "input_length": {}, "output_length": {}, "hash_ids": [0, {}]}})"
                       "\n",
                       request * 40, 513 + input % 512, output, request);
}

void time_log(const char* format, const char* header, Line line, int requests) {
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("ridgepoint-log-{}", std::random_device{}());
    {
        std::ofstream file(path);
        file << header;
        for (int request = 0; request < requests; ++request) {
            const auto mixed = static_cast<unsigned>(request) * 2654435761U;
            file << line(request, 1 + mixed % 8000, 1 + mixed % 701);
        }
    }
    const Seconds time = test::median_time([&] { required(traffic_in(required(read_request_log(path.string())))); }, 3);
    std::filesystem::remove(path);
    test::report(fmt::format("A log of {} million requests, as {}", requests / 1'000'000, format), time,
                 requests == 5'000'000 ? 10'000 : 0);
}

} // namespace
} // namespace ridgepoint

int main() {
    using namespace ridgepoint;
    for (const int requests : {1'000'000, 5'000'000}) {
        time_log("CSV", "TIMESTAMP,ContextTokens,GeneratedTokens\n", dated_row, requests);
        time_log("JSON Lines", "", json_line, requests);
        test::report("  peak memory", test::megabytes("VmHWM:"), "MB",
                     requests == 5'000'000 ? "target 300 or less" : "");
    }
}
