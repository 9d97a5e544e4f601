// ridgepoint examples
#include "app/command.h"
#include "core/report/cli/catalog_output.h"

namespace ridgepoint::app {

Command examples_command() {
    return {"examples", "List the example studies", {}, [](const Invocation& invocation) {
                return examples_output(invocation.format);
            }};
}

} // namespace ridgepoint::app
