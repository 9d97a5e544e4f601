#include "core/io/files.h"
#include "tests/support/fixtures.h"

#include <grp.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace ridgepoint::test {

TEST_CASE("A colleague's save keeps a shared file's group") {
    if (geteuid() != 0) {
        WARN("SKIPPED: only root can act as two users");
        return;
    }
    constexpr uid_t owner = 61'001;
    constexpr uid_t colleague = 61'002;
    constexpr gid_t team = 61'003;
    const Scratch scratch;
    const std::string path = scratch.write("s.ridgepoint", "earlier");
    REQUIRE((chmod(scratch.path("").c_str(), 0777) | chown(path.c_str(), owner, team) | chmod(path.c_str(), 0660)) ==
            0);
    const pid_t child = fork();
    if (child == 0) {
        const bool became = setgroups(1, &team) == 0 && setgid(colleague) == 0 && setuid(colleague) == 0;
        _exit(became && write_file(path, "later") ? 0 : 1);
    }
    int status = -1;
    waitpid(child, &status, 0);
    struct stat after{};
    REQUIRE((status | stat(path.c_str(), &after)) == 0);
    CHECK(read_file(path).value() == "later");
    CHECK(after.st_gid == team);
    CHECK((after.st_mode & 0777U) == 0660);
}

TEST_CASE("A write that runs out of room leaves the earlier file whole") {
    const Scratch scratch;
    const std::string path = scratch.write("a.txt", "earlier");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const Result<> outcome = write_file(path, std::string(100'000, 'x'));
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    CHECK_THAT(error_of(outcome), has_text("too large"));
    CHECK(read_file(path).value() == "earlier");
    CHECK(scratch.names() == Strings{"a.txt"});
}

TEST_CASE("A write follows a link, and names why a path is unwritable") {
    const Scratch scratch;
    std::filesystem::create_symlink(scratch.write("real", "old"), scratch.path("link"));
    scratch.write("link", "new");
    CHECK(read_file(scratch.path("real")).value() == "new");
    CHECK_THAT(error_of(write_file(scratch.path("no/such"), "x")), has_text("its folder does not exist"));
    CHECK_THAT(error_of(write_file(scratch.path(""), "x")), has_text("it is a folder"));
    std::filesystem::permissions(scratch.path("real"), std::filesystem::perms::owner_read);
    CHECK_THAT(error_of(write_file(scratch.path("real"), "x")), has_text("read-only"));
}

} // namespace ridgepoint::test
