#include "core/planning/search/glpk_session.h"

#include "core/base/result.h"
#include "core/base/text.h"

#include <glpk.h>

namespace ridgepoint {

std::shared_ptr<GlpkSession> GlpkSession::current() {
    thread_local std::weak_ptr<GlpkSession> in_use;
    std::shared_ptr<GlpkSession> session = in_use.lock();
    if (!session) {
        in_use = session = std::make_shared<GlpkSession>();
    }
    return session;
}

GlpkSession::GlpkSession() {
    glp_term_hook(
        [](void* self, const char* text) {
            static_cast<GlpkSession*>(self)->output_ += text;
            return 1; // It is not printed.
        },
        this);
    // NOLINTNEXTLINE(modernize-avoid-setjmp-longjmp)
    glp_error_hook([](void* self) { std::longjmp(static_cast<GlpkSession*>(self)->on_error_, 1); }, this);
}

GlpkSession::~GlpkSession() {
    glp_free_env();
}

void GlpkSession::reject_error() const {
    reject("The planner's solver, GLPK, failed: {}", replaced(std::string(trimmed(output_)), "\n", ". "));
}

} // namespace ridgepoint
