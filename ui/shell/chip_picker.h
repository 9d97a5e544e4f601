// A pop-up that finds a chip as its name is typed.
#pragma once

#include "ui/document/open_study.h"

#include <QFrame>

class QLineEdit;
class QListWidget;

namespace ridgepoint::ui {

class ChipPicker : public QFrame {
    Q_OBJECT

public:
    ChipPicker(OpenStudy& document, QWidget* parent);

    void open_below(const QWidget& anchor);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list_matches();
    void choose();

    OpenStudy& document_;
    QLineEdit* search_;
    QListWidget* list_;
};

} // namespace ridgepoint::ui
