// A pop-up that lists matches as the user types: the chip picker and the command palette.
#pragma once

#include <QFrame>

#include <functional>

class QLineEdit;
class QListWidget;

namespace ridgepoint::ui {

class Finder : public QFrame {
    Q_OBJECT
public:
    struct Match {
        QString text;
        std::function<void()> act;
    };
    using Search = std::function<std::vector<Match>(const std::string&)>;
    /// More would only be scrolled past.
    static constexpr std::size_t most_matches = 150;

    /// `name` is that of its text field.
    Finder(const QString& name, const QString& hint, Search search, QWidget* parent);

    /// As near to `corner`, on the screen, as its window allows.
    void open_at(QPoint corner);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list_matches();
    void choose();

    Search search_;
    std::vector<Match> matches_;
    QLineEdit* field_;
    QListWidget* list_;
};

} // namespace ridgepoint::ui
