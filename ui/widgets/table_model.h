// A TableSpec as an item model, which gives the view its keyboard handling and accessibility.
#pragma once

#include "core/report/spec/table_spec.h"

#include <QAbstractTableModel>

namespace ridgepoint::ui {

class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const TableSpec& table() const { return table_; }
    /// A table of the same shape replaces the old one in place, so that selection and scrolling stay.
    void set_table(TableSpec table);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    TableSpec table_;
};

} // namespace ridgepoint::ui
