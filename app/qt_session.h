// Starts Qt for the commands that draw.
#pragma once

#include "app/command.h"
#include "core/base/translation.h"

#include <QApplication>
#include <QTranslator>

#include <array>

namespace ridgepoint::app {

/// Sends tr() to the catalog that the core uses, so that a language is one file.
class GettextTranslator final : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* english, const char* /*comment*/,
                      int /*count*/) const override {
        const char* found = phrase(english);
        return found == english ? QString() : QString::fromUtf8(found);
    }
};

class QtSession {
public:
    /// With no display it draws offscreen. From here on, text is in the user's language.
    explicit QtSession(Display display);

    /// Rejects a missing display, where one was wanted.
    void require_display() const;

private:
    bool has_display_;
    std::array<char, 11> name_{"ridgepoint"};
    std::array<char*, 2> argv_{name_.data(), nullptr};
    int argc_ = 1;
    std::optional<QApplication> application_;
    QTranslator qt_texts_;
    GettextTranslator own_texts_;
};

} // namespace ridgepoint::app
