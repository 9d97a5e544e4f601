// The benchmark command for any of the options, to be copied.
#pragma once

#include "ui/document/open_study.h"
#include "ui/widgets/cards.h"
#include "ui/widgets/form.h"

class QPlainTextEdit;

namespace ridgepoint::ui {

class BenchmarkCard : public Card {
    Q_OBJECT
public:
    explicit BenchmarkCard(OpenStudy& document);

    void refresh();

private:
    /// Each chip's best, and the API.
    std::vector<const Option*> options() const;
    /// The first, until the user picks another. Null where there is none.
    const Option* chosen() const;

    OpenStudy& document_;
    std::string chosen_; ///< Its chip's id, or its API's provider.
    Form* form_;
    QPlainTextEdit* command_;
};

} // namespace ridgepoint::ui
