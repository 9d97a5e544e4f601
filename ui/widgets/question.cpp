#include "ui/widgets/question.h"

#include "ui/widgets/basics.h"

#include <QDialog>

namespace ridgepoint::ui {

int ask(QWidget& parent, const QString& question, const QString& detail, const std::vector<QString>& answers) {
    QDialog dialog(&parent);
    dialog.setWindowTitle("Ridgepoint");
    dialog.setMinimumWidth(56 * grid);
    QVBoxLayout* column = make_column(&dialog, 3 * grid, grid);
    column->addWidget(make_label(question, Type::heading));
    column->addWidget(make_label(detail, Type::body, Tone::muted));
    column->addSpacing(grid);
    QHBoxLayout* row = make_row(nullptr, 0, grid);
    column->addLayout(row);
    row->addStretch();
    int chosen = static_cast<int>(answers.size()) - 1;
    for (int place = 0; place < std::ssize(answers); ++place) {
        QPushButton* button =
            make_button(answers[place], QString("answer%1").arg(place), place == 0 ? Look::primary : Look::plain);
        row->addWidget(button);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&, place] {
            chosen = place;
            dialog.accept();
        });
    }
    dialog.exec();
    return chosen;
}

} // namespace ridgepoint::ui
