// A strip for messages. A confirmation fades by itself; a failure stays until it is dismissed.
#pragma once

#include <QFrame>
#include <QTimer>

class QLabel;

namespace ridgepoint::ui {

class Banner : public QFrame {
    Q_OBJECT

public:
    Banner();

    void show_message(const QString& text, bool failure);

private:
    QLabel* text_;
    QStringList failures_;
    QTimer timer_;
};

} // namespace ridgepoint::ui
