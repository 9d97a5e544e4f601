// Inputs for the user's own value of a chip's fact.
#pragma once

#include "core/report/spec/ink.h"
#include "ui/document/open_study.h"
#include "ui/widgets/form.h"

#include <QCoreApplication>
#include <QPushButton>

namespace ridgepoint::ui {

/// Binds to one fact of a chip, which may change.
class OwnInputs {
    Q_DECLARE_TR_FUNCTIONS(OwnInputs)
public:
    OwnInputs(OpenStudy& document, std::function<std::string()> chip, Field field)
        : document_(&document), chip_(std::move(chip)), field_(field) {}

    /// A number, a choice or a text, as the fact needs. An empty one shows the catalog's value faintly.
    void add_value(Form& form, const QString& name, const QString& label) const;
    void add_note(Form& form) const;
    Field field() const { return field_; }
    bool is_set() const { return own().has_value(); }
    void set(const std::optional<Fact>& value) const;

private:
    std::optional<Fact> own() const;
    QString catalog_value() const;

    OpenStudy* document_;
    std::function<std::string()> chip_;
    Field field_;
};

/// Overrides the figure that the inspector shows. For a price, it opens the form for an offer.
class OverrideForm : public QWidget {
    Q_OBJECT
public:
    explicit OverrideForm(OpenStudy& document);

    /// Hides itself for a figure that is worked out from others.
    void show_for(const FigureRef& ref);

private:
    void build_form(Field field);

    OpenStudy& document_;
    FigureRef ref_;
    std::optional<OwnInputs> inputs_;
    Form* form_ = nullptr;
    QPushButton* start_;
};

} // namespace ridgepoint::ui
