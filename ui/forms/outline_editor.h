// Chooses, orders and annotates the report's sections.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/form.h"

class QListWidget;
class QPlainTextEdit;

namespace ridgepoint::ui {

class OutlineEditor : public QWidget {
    Q_OBJECT
public:
    explicit OutlineEditor(OpenStudy& document);

    void refresh();
    /// The slides' outline, or the pages'.
    void show_deck(bool deck);

signals:
    void section_chosen(std::size_t place);

private:
    void add_choices(Form& form);
    QLayout* build_buttons();
    /// Nothing in an empty outline.
    std::optional<std::size_t> chosen() const;
    void edit_chosen(const QString& label, const std::function<void(Section&)>& change);
    void move_chosen(int to);
    /// Gives each of its slides an entry, which can be moved or removed alone.
    void split_chosen();
    void show_chosen();

    const Outline& outline() const { return document_.study().report.*outline_; }

    OpenStudy& document_;
    Outline ReportSetup::* outline_ = &ReportSetup::outline;
    Form* above_;
    QListWidget* list_;
    Form* below_;
    QPlainTextEdit* note_;
    QPushButton* split_;
};

} // namespace ridgepoint::ui
