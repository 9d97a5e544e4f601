#include "core/import/left_out.h"

#include "core/base/lookup.h"
#include "core/base/translation.h"

namespace ridgepoint {

void LeftOut::add(const std::string& reason, const std::string& example) {
    constexpr std::size_t most_examples = 4;
    Group* group = with_id(groups_, reason);
    group = group ? group : &groups_.emplace_back(Group{reason});
    ++group->count;
    if (group->examples.size() < most_examples) {
        add_once(group->examples, shortened(example, 48));
    }
}

Strings LeftOut::sentences() const {
    return mapped(groups_, [](const Group& group) {
        return group.count == group.examples.size()
                   ? say("Left out, {}: {}", group.id, listed(group.examples))
                   : say("Left out, {}: {}, such as {}", group.id, counted(static_cast<double>(group.count), "row"),
                         listed(group.examples));
    });
}

} // namespace ridgepoint
