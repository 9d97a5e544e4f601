// Starts Qt for the commands that draw.
#pragma once

#include <QApplication>

#include <array>

namespace ridgepoint::app {

class QtSession {
public:
    enum class Display { needed, none };

    /// Rejects a missing display where one is needed; Qt itself would abort.
    explicit QtSession(Display display);

private:
    std::array<char, 11> name_{"ridgepoint"};
    std::array<char*, 2> argv_{name_.data(), nullptr};
    int argc_ = 1;
    std::optional<QApplication> application_;
};

} // namespace ridgepoint::app
