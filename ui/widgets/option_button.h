// A two-line button for one of a few choices.
#pragma once

#include <QAbstractButton>

#include <string>

namespace ridgepoint::ui {

class OptionButton : public QAbstractButton {
public:
    enum class Kind {
        answer, ///< A bordered choice with a radio mark, and its detail beneath.
        step    ///< A borderless line in a list, with its detail beneath.
    };

    OptionButton(Kind kind, const std::string& label, std::string detail);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Kind kind_;
    std::string label_;
    std::string detail_;
};

} // namespace ridgepoint::ui
