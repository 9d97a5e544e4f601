#include "ui/widgets/table_model.h"

#include "ui/theme/lettering.h"

namespace ridgepoint::ui {

void TableModel::set_table(TableSpec table) {
    if (table.rows.size() != table_.rows.size() || table.columns.size() != table_.columns.size() ||
        table.rows.empty() || table.columns.empty()) {
        beginResetModel();
        table_ = std::move(table);
        endResetModel();
        return;
    }
    table_ = std::move(table);
    emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
    emit headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole || table_.rows[index.row()].is_heading()) {
        return {};
    }
    return qt(table_.rows[index.row()].cells[index.column()].text);
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const bool columns = orientation == Qt::Horizontal;
    if (section < 0 || section >= (columns ? columnCount({}) : rowCount({}))) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return qt(columns ? table_.columns[section].title : table_.rows[section].full_label());
    }
    return role == Qt::ToolTipRole ? tooltip_html(columns ? table_.columns[section].help : table_.rows[section].help)
                                   : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const {
    return index.isValid() && !table_.rows[index.row()].is_heading() ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                                     : Qt::NoItemFlags;
}

} // namespace ridgepoint::ui
