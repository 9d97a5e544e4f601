// Inputs for the user's own value of a chip's fact or price.
#pragma once

#include "core/report/spec/ink.h"
#include "ui/document/open_study.h"
#include "ui/widgets/form.h"

#include <QCoreApplication>
#include <QPushButton>

namespace ridgepoint::ui {

/// A fact, or else a kind of price.
struct OwnSlot {
    std::optional<Field> field;
    PriceKind price = PriceKind::on_demand;

    /// A rent is the study's quote, as on the Constraints page.
    bool is_rent() const { return !field && price != PriceKind::purchase; }
};

/// Binds to one slot of one chip, both of which may change.
class OwnInputs {
    Q_DECLARE_TR_FUNCTIONS(OwnInputs)
public:
    OwnInputs(OpenStudy& document, std::function<std::string()> chip, std::function<OwnSlot()> slot)
        : document_(&document), chip_(std::move(chip)), slot_(std::move(slot)) {}

    /// A number, a choice or a text, as the slot needs. An empty one shows the catalog's value faintly.
    void add_value(Form& form, const QString& name, const QString& label) const;
    void add_note(Form& form) const;
    bool is_set() const { return own().has_value(); }
    void set(const std::optional<Fact>& value) const;

private:
    /// A price is given as a fact, with its description for a note.
    std::optional<Fact> own() const;
    QString catalog_value() const;

    OpenStudy* document_;
    std::function<std::string()> chip_;
    std::function<OwnSlot()> slot_;
};

/// Overrides the figure that the inspector shows.
class OverrideForm : public QWidget {
    Q_OBJECT
public:
    explicit OverrideForm(OpenStudy& document);

    /// Hides itself for a figure that is worked out from others.
    void show_for(const FigureRef& ref);

private:
    OpenStudy& document_;
    FigureRef ref_;
    OwnSlot slot_;
    OwnInputs inputs_;
    Form* form_ = nullptr;
    QPushButton* start_;
};

} // namespace ridgepoint::ui
