// Calls to GLPK, whose internal errors are rejected here. Left to itself, it would abort the program.
#pragma once

#include <csetjmp>
#include <memory>
#include <string>

namespace ridgepoint {

/// Owns all that GLPK allocates on one thread. After an error it must not be called again.
class GlpkSession {
public:
    /// The one that this thread is using, or else a new one.
    static std::shared_ptr<GlpkSession> current();

    GlpkSession();
    GlpkSession(const GlpkSession&) = delete;
    GlpkSession& operator=(const GlpkSession&) = delete;
    ~GlpkSession();

    template <class Function, class... Arguments>
    auto call(Function* function, Arguments... arguments) {
        // A jump is the one way out of an error that GLPK supports. It skips only GLPK's own frames.
        if (setjmp(on_error_) != 0) { // NOLINT(modernize-avoid-setjmp-longjmp)
            reject_error();
        }
        return function(arguments...);
    }

private:
    [[noreturn]] void reject_error() const;

    std::jmp_buf on_error_{};
    std::string output_;
};

} // namespace ridgepoint
