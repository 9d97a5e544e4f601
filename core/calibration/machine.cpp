#include "core/calibration/machine.h"

#include "core/base/numbers.h"
#include "core/base/translation.h"

namespace ridgepoint {

Seconds Machine::exchange(Bytes bytes, double chips) const {
    const double near = std::min<double>(chips, domain);
    Seconds time;
    if (near > 1) {
        // In a mesh each peer has its own slice of the links, so fewer peers use fewer of them.
        const double usable = mesh && near < node ? (near - 1) / (node - 1) : 1;
        time += bytes * (1 - 1 / near) / (link * usable);
    }
    if (chips > near) {
        // Between domains each chip carries only its part.
        time += bytes / near * (1 - near / chips) / network;
    }
    return time;
}

Strings Machine::assumptions_for(double chips) const {
    Strings used;
    if (peak_assumed) {
        used.push_back(say("No peak rate is published, so that of the previous generation is assumed: {} TOPS.",
                           format_figure(std::ranges::max(peak) / unit::teraops_per_second)));
    }
    if (node_assumed && chips > 1) {
        used.push_back(say("Assumes {} chips to a server.", node));
    }
    if (link_assumed && chips > 1 && domain > 1) {
        used.push_back(say("Assumes links of {} GB/s.", format_figure(2 * link / unit::gigabyte_per_second)));
    }
    if (network_assumed && chips > domain) {
        used.push_back(say("Assumes a network of {} Gb/s a chip.", format_figure(network / unit::gigabit_per_second)));
    }
    return used;
}

Field peak_field(NumberFormat format) {
    constexpr std::array rates{Field::peak_bf16, Field::peak_fp16, Field::peak_fp8,
                               Field::peak_int8, Field::peak_fp4,  Field::peak_int4};
    return rates.at(static_cast<std::size_t>(format));
}

Arithmetic arithmetic_for(const Machine& machine, NumberFormat weights, bool weight_only) {
    using enum NumberFormat;
    const int bits = bits_of(weights);
    // INT4 checkpoints are weight-only in practice, whatever integer rate the chip lists.
    if (bits < 16 && !weight_only && weights != int4 && machine.peak_in(weights) > OpsPerSecond{}) {
        return {weights, machine.peak_in(weights)};
    }
    if (machine.peak16() > OpsPerSecond{} || bits == 16) {
        return {machine.peak_in(bf16) == machine.peak16() ? bf16 : fp16, machine.peak16(), bits < 16};
    }
    const NumberFormat eight = machine.peak_in(fp8) > machine.peak_in(int8) ? fp8 : int8;
    return {eight, machine.peak_in(eight), bits < 8};
}

OpsPerSecond product_rate(const Machine& machine, const Arithmetic& arithmetic, double efficiency, double reuse) {
    const Bytes moved = bytes_of(arithmetic.format) / 2 / reuse;
    return unit::op / (unit::op / (arithmetic.peak * efficiency) + moved / machine.bandwidth);
}

Bytes gigabyte_of(const Chip& chip) {
    return chip.sram_only() ? unit::gigabyte : unit::gibibyte;
}

Bytes memory_of(const Chip& chip) {
    return chip.number(Field::memory_gb).value_or(0) * gigabyte_of(chip);
}

std::string format_memory(Bytes bytes, Bytes gigabyte) {
    return format_bytes(bytes * (unit::gigabyte / gigabyte));
}

std::string format_bytes(Bytes bytes) {
    const double gigabytes = bytes / unit::gigabyte;
    return gigabytes >= 1000 ? format_figure(gigabytes / 1000) + " TB" : format_figure(gigabytes) + " GB";
}

} // namespace ridgepoint
