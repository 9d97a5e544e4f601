#include "ui/forms/imports/prices_dialog.h"

#include "core/import/prices/feed_rules.h"
#include "core/io/dates.h"
#include "core/report/views/imports/import_views.h"
#include "ui/forms/imports/download.h"

namespace ridgepoint::ui {
namespace {

constexpr std::array published{std::pair(FileKind::rents_feed, rents_feed), std::pair(FileKind::apis_feed, apis_feed)};

} // namespace

PricesDialog::PricesDialog(OpenStudy& document, QWidget& parent, const std::optional<Feed>& file)
    : PreviewDialog(parent, tr("Update prices"), tr("Apply")), document_(document),
      terms_{.as_of = file ? "" : today()}, downloads_(!file) {
    follow_effect(document, [this] { return [prices = repriced().prices](Study& study) { study.prices = prices; }; });
    if (!file) {
        download_next();
        return;
    }
    feeds_ = {*file};
    if (file->kind != FileKind::rents_feed) {
        add_terms(file->kind);
    }
    read();
}

void PricesDialog::add_terms(FileKind kind) {
    auto* form = new Form;
    const auto bind = [this](std::string& value) -> Binding<std::string> {
        return {[&value] { return value; },
                [this, &value](const std::string& next) {
                    value = next;
                    read();
                }};
    };
    if (kind == FileKind::instances_feed) {
        form->add_labelled_text({"feedProvider", tr("Provider"), {}, [] { return tr("Automatic"); }},
                                bind(terms_.provider));
    }
    form->add_labelled_text({"feedDate", tr("Priced on"), {}, [] { return qt(today()); }}, bind(terms_.as_of));
    form->add_remark([] { return tr("They replace only the prices on record that are older."); });
    form->refresh();
    QVBoxLayout& side = add_side(tr("What the file does not say"), 38 * grid).column();
    side.addWidget(form);
    side.addStretch();
}

void PricesDialog::download_next() {
    if (feeds_.size() == published.size()) {
        read();
        return;
    }
    const auto [kind, source] = published.at(feeds_.size());
    const std::string name = document_.reference().catalog.source(source)->publisher;
    const auto progress = [this, name, done = feeds_.size()](double share) {
        if (feeds_.size() == done) {
            show_progress(tr("Downloading prices from %1…").arg(qt(name)),
                          share < 0 ? share : (static_cast<double>(done) + share) / published.size());
        }
    };
    progress(-1);
    download(document_.kept_prices().address_of(source), *this, progress,
             [this, kind = kind, name](const Result<std::string>& bytes) {
                 const auto text = bytes.and_then([&](const std::string& all) { return contents_of(all, name); });
                 if (text) {
                     feeds_.push_back({kind, *text, name});
                     download_next();
                 } else {
                     show_preview(tr("The prices could not be updated, and nothing has changed"), false, {},
                                  {text.error().message});
                 }
             });
}

Study PricesDialog::repriced() const {
    Study study = document_.study();
    study.prices = merged(merged(*study.prices, *document_.kept_prices().contents()), revision_.updates);
    return study;
}

void PricesDialog::read() {
    revision_ = {};
    const SharedReference priced = with_own(document_.shipped(), {}, *repriced().prices);
    std::vector<PriceList> lists;
    for (const Feed& feed : feeds_) {
        Result<PriceList> list = read_price_feed(*priced, feed.kind, feed.text, feed.name, terms_);
        if (!list) {
            show_preview(downloads_ ? tr("A feed could not be read, and nothing has changed")
                                    : tr("Nothing can be applied yet"),
                         false, {}, {list.error().message});
            return;
        }
        lists.push_back(std::move(*list));
    }
    revision_ = revise(priced->market, lists);
    const bool fits = repriced().prices->size() <= most_updated_prices;
    Strings remarks = revision_.left_out;
    if (const Study& study = document_.study();
        merged(*study.prices, *document_.kept_prices().contents()) != *study.prices) {
        remarks.insert(remarks.begin(),
                       tr("This study will also take the updates that you kept earlier.").toStdString());
    }
    show_preview(fits ? qt(revision_headline(revision_))
                      : tr("That would pass the limit of %1").arg(qt(counted(most_updated_prices, "price"))),
                 fits && !revision_.updates.empty(), changes_table(priced->catalog, revision_), remarks);
}

void PricesDialog::apply() {
    const Study after = repriced();
    if (document_.report(document_.kept_prices().add(revision_.updates)) &&
        document_.edit(tr("Update prices"), [&](Study& study) { study.prices = after.prices; })) {
        document_.report({}, tr("This study has the new prices, and new studies will start from them."));
    }
}

} // namespace ridgepoint::ui
