// Every chip, system, offer and API: search, filters, sorting and each figure's source.
#pragma once

#include "core/report/views/catalog_listing.h"
#include "ui/pages/page.h"

namespace ridgepoint::ui {

class CatalogPage : public Page {
    Q_OBJECT

public:
    explicit CatalogPage(OpenStudy& document);

    void reveal(const std::string& id) override;

protected:
    /// Typing searches as soon as the page is shown. A focus proxy would do that too, but traps the Tab key.
    void focusInEvent(QFocusEvent* event) override;
    void show_results(const StudyResults& results) override;

private:
    /// Binds to a part of the query, which is a view of the catalog and no part of the study.
    template <class T>
    Binding<T> bind(T CatalogQuery::* member);
    template <class Enum>
    void add_enum_filter(Form& filters, const Caption& caption, std::optional<Enum> CatalogQuery::* member);
    void add_tabs();
    void add_filters();
    void add_market_filters();
    void show_chips(const StudyResults& results);
    void show_market(const StudyResults& results);
    void sort_by_column(int column);

    CatalogQuery query_;
    Form* filters_; ///< Above the table, which leaves the whole side panel to the chip's details.
    Form* market_filters_;
    TableCard* table_;
    std::map<Shelf, QPushButton*> tabs_;
    Shelf shown_ = Shelf::chips;
};

} // namespace ridgepoint::ui
