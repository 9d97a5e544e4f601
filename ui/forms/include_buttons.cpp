#include "ui/forms/include_buttons.h"

#include "ui/widgets/basics.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flow_layout.h"

namespace ridgepoint::ui {

IncludeButtons::IncludeButtons(OpenStudy& document) : document_(document) {
    auto* row = new FlowLayout(this, grid);
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        QPushButton* button = buttons_.at(index) = make_button({}, QString("include%1").arg(index));
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button, index] {
            document_.edit(button->text(), [index](Study& study) {
                const std::string& id = study.shortlist.at(index).id;
                if (std::erase(study.procurement.included_chips, id) == 0) {
                    study.procurement.included_chips.push_back(id);
                }
            });
        });
    }
}

void IncludeButtons::refresh() {
    const StudyResults& results = document_.results();
    bool any = false;
    for (std::size_t index = 0; index < buttons_.size(); ++index) {
        const Chip* chip = index < results.shortlist.size() ? results.shortlist[index] : nullptr;
        const Objections objections =
            chip ? objections_to(results.costs(), rules_of(results.study.basis, results.study.priorities.requirements),
                                 *chip)
                 : Objections();
        const bool is_included = chip != nullptr && contains(results.study.procurement.included_chips, chip->id);
        const bool applies =
            is_included || has(objections, Objection::Kind::location) || has(objections, Objection::Kind::home_market);
        if (applies) {
            buttons_.at(index)->setText(
                (is_included ? tr("Leave out %1") : tr("Include %1")).arg(qt(chip->short_name).replace("&", "&&")));
        }
        buttons_.at(index)->setVisible(applies);
        any = any || applies;
    }
    setVisible(any);
}

} // namespace ridgepoint::ui
