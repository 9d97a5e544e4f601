// The list of metrics.
#include "core/base/translation.h"
#include "core/metrics/fleet_metrics.h"
#include "core/metrics/measures.h"

namespace ridgepoint {
namespace {

/// Adds metrics to one group of the list.
class Group {
public:
    Group(Metrics& metrics, std::string name) : metrics_(metrics), name_(std::move(name)) {}

    Metric& add(Metric metric) {
        metric.group = name_;
        return metrics_.emplace_back(std::move(metric));
    }

    Metric& add(Field field, std::string help, Better better = Better::higher) {
        const FieldInfo& info = info_of(field);
        Metric metric{.id = std::string(info.id),
                      .label = std::string(info.label),
                      .unit = std::string(info.unit),
                      .help = std::move(help),
                      .better = info.numeric() ? better : Better::neither,
                      .notation = info.whole ? Notation::count : Notation::figure,
                      .measure = measures::fact(field)};
        if (!info.numeric()) {
            metric.notation = Notation::words;
        }
        return add(std::move(metric));
    }

private:
    Metrics& metrics_;
    std::string name_;
};

void add_identity(Group group) {
    group.add(Field::vendor, phrase("Who designs the chip."));
    group.add(Field::vendor_country, phrase("Where the vendor is based.")).in_comparison = false;
    group.add(Field::chip_class, phrase("The kind of architecture."));
    group.add(Field::segment, phrase("The kind of machine that it is made for."));
    group.add(Field::availability, phrase("How it can be had."));
    Metric& year = group.add(Field::release_year, phrase("The year in which it first shipped."), Better::neither);
    year.notation = Notation::year;
    year.label = phrase("Release year");
    year.unit.clear();
    group.add(Field::process_nm, phrase("The manufacturing process, by its marketing name."), Better::neither);
}

void add_compute(Group group) {
    group.add(
        {.id = "compute",
         .label = phrase("{precision} compute"),
         .unit = "{rate}",
         .help = phrase(
             "The dense peak rate in the chip's fastest format of this width. Real work reaches only part of it."),
         .measure = measures::peak_rate()});
    for (const Field field : {Field::peak_fp64, Field::peak_fp32, Field::peak_tf32, Field::peak_bf16, Field::peak_fp16,
                              Field::peak_fp8, Field::peak_int8, Field::peak_fp4, Field::peak_int4}) {
        group.add(field, phrase("The dense peak rate in this number format, without sparsity."));
    }
}

void add_memory(Group group) {
    group.add(Field::memory_gb, phrase("Capacity for weights, cache and activations, as the vendor states it."));
    group.add(Field::memory_type, phrase("The memory technology."));
    group.add(Field::memory_bandwidth_gbs, phrase("How fast the chip reads its memory, which paces text generation."));
    group.add(Field::sram_mb, phrase("Memory on the chip itself."));
    group.add(Field::sram_bandwidth_gbs, phrase("How fast the chip reads its own SRAM."), Better::neither);
}

void add_scale(Group group) {
    group.add(Field::interconnect, phrase("The direct link between chips."));
    group.add(Field::interconnect_bandwidth_gbs,
              phrase("All of one chip's direct links, in both directions together."));
    group.add(Field::topology, phrase("How the direct links are arranged."));
    group.add(Field::max_scale_up_chips, phrase("How many chips the direct links can join."));
    group.add(Field::chips_per_node, phrase("How many chips one server holds."), Better::neither);
    group.add(Field::scale_out_gbps, phrase("The chip's share of the network between servers, each way."));
}

void add_price(Group group) {
    group.add({.id = "price_per_hour",
               .label = phrase("Hourly price"),
               .unit = "$/h",
               .help = phrase("The lowest on-demand rent for one chip; failing that, the hourly cost of owning it."),
               .better = Better::lower,
               .notation = Notation::money,
               .measure = measures::price_per_hour()});
    Metric& list = group.add(Field::list_price_usd, phrase("A list or reported price for one unit."), Better::lower);
    list.notation = Notation::money;
    list.unit = "$";
    group.add({.id = "price_with_server",
               .label = phrase("Purchase with server"),
               .unit = "$",
               .help = phrase("The lowest price of a whole system, for each of its chips."),
               .better = Better::lower,
               .notation = Notation::money,
               .measure = measures::price_with_server()});
}

void add_efficiency(Group group) {
    group.add({.id = "compute_per_watt",
               .label = phrase("{precision} compute per watt"),
               .unit = "{rate}/W",
               .help = phrase("Peak rate over rated power, for the chip alone."),
               .measure = measures::ratio("compute", "tdp_w")});
    group.add({.id = "compute_per_dollar",
               .label = phrase("{precision} compute per dollar"),
               .unit = phrase("{rate} per $/h"),
               .help = phrase("Peak rate over the hourly price."),
               .measure = measures::ratio("compute", "price_per_hour")});
    group.add({.id = "cost_per_compute",
               .label = phrase("Cost of {precision} compute"),
               .unit = phrase("$/h per 1,000 {rate}"),
               .help = phrase("The hourly price of a fixed amount of peak compute."),
               .better = Better::lower,
               .notation = Notation::money,
               .in_comparison = false,
               .measure = measures::ratio("price_per_hour", "compute", 1000)});
    group.add({.id = "bandwidth_per_dollar",
               .label = phrase("Bandwidth per dollar"),
               .unit = phrase("GB/s per $/h"),
               .help = phrase("Memory bandwidth over the hourly price."),
               .measure = measures::ratio("memory_bandwidth_gbs", "price_per_hour")});
    group.add(
        {.id = "ops_per_byte",
         .label = phrase("{precision} ridge point"),
         .unit = "ops/byte",
         .help = phrase("Operations for each byte read at which compute, not memory, becomes the limit."),
         .better = Better::neither,
         .measure = measures::ratio("compute", "memory_bandwidth_gbs",
                                    unit::teraops_per_second / unit::gigabyte_per_second / (unit::op / unit::byte))});
}

void add_software(Group group, const Catalog& catalog) {
    group.add(Field::stack, phrase("The drivers, compiler and libraries that the chip needs."));
    group.add({.id = "ecosystem",
               .label = phrase("Ecosystem"),
               .unit = phrase("of 100"),
               .help = phrase("How well the chip's stack supports the common frameworks."),
               .measure = measures::ecosystem()});
    group.add({.id = "migration_effort",
               .label = phrase("Migration from CUDA"),
               .help = phrase("The work of moving code written for CUDA to this stack."),
               .better = Better::neither,
               .notation = Notation::words,
               .measure = measures::migration_effort()});
    for (const Framework& framework : catalog.frameworks) {
        group.add(
            {.id = "support_" + framework.id,
             .label = framework.label,
             .help = phrase("Whether the chip's stack runs it natively, through a plug-in, in part or not at all."),
             .better = Better::neither,
             .notation = Notation::words,
             .measure = measures::support(framework.id)});
    }
}

void add_ratings(Group group) {
    for (const auto& rating : names_of(Rating{})) {
        group.add({.id = "rating_" + std::string(rating.id),
                   .label = std::string(rating.label),
                   .unit = phrase("of 5"),
                   .help = phrase("An opinion of the chip's class, which you can change."),
                   .rating = rating.value,
                   .measure = measures::rating(rating.value)});
    }
    group.add({.id = "operating_effort",
               .label = phrase("Effort to operate"),
               .help = phrase("An opinion of how much work the class takes to keep running."),
               .better = Better::neither,
               .notation = Notation::words,
               .measure = measures::operating_effort()});
}

} // namespace

Metrics make_metrics(const Catalog& catalog) {
    Metrics metrics = make_fleet_metrics();
    add_compute({metrics, phrase("Compute")});
    add_memory({metrics, phrase("Memory")});
    for (Metric& metric : metrics) {
        metric.adds_up = !metric.needs_workload;
    }
    add_scale({metrics, phrase("Interconnect and scale")});
    Group(metrics, phrase("Power"))
        .add(Field::tdp_w, phrase("The most that the chip is designed to draw, without its server."), Better::lower);
    add_price({metrics, phrase("Price")});
    add_efficiency({metrics, phrase("Efficiency")});
    add_software({metrics, phrase("Software support")}, catalog);
    add_ratings({metrics, phrase("Class ratings (opinions)")});
    add_identity({metrics, phrase("About the chip")});
    return metrics;
}

} // namespace ridgepoint
