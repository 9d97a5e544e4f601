// Parses the arguments, runs the command, and turns the outcome into an exit status.
#include "app/command.h"
#include "app/qt_session.h"
#include "core/base/lookup.h"
#include "core/report/wording/credits.h"

#include <CLI/CLI.hpp>

#include <iostream>

namespace ridgepoint::app {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

void declare(CLI::App& parser, const Parameter& parameter) {
    using Count = Parameter::Count;
    const std::string help = parameter.help + (parameter.choices.empty() ? "" : ": " + listed(parameter.choices, "or"));
    if (parameter.count == Count::flag || parameter.count == Count::alternative_flag) {
        parser.add_flag(parameter.name)->description(help);
        return;
    }
    CLI::Option* option = parser.add_option(parameter.name)->description(help);
    option->required(parameter.count == Count::required || parameter.count == Count::two_or_more);
    if (parameter.count >= Count::any) {
        option->expected(1, -1)->allow_extra_args(!parameter.name.starts_with('-'))->take_all();
    }
}

/// The rules of usage that the parsing library does not check.
void check_counts(const CLI::App& parser, const Command& command) {
    Strings alternatives;
    std::size_t chosen = 0;
    for (const Parameter& parameter : command.parameters) {
        const std::size_t given = parser.count(split(parameter.name, ',').back());
        if (parameter.count == Parameter::Count::two_or_more && given < 2) {
            throw CLI::ArgumentMismatch::AtLeast(parameter.name, 2, given);
        }
        if (parameter.count == Parameter::Count::alternative || parameter.count == Parameter::Count::alternative_flag) {
            alternatives.push_back(parameter.name);
            chosen += given;
        }
    }
    if (!alternatives.empty() && chosen != 1) {
        throw CLI::RequiredError("Exactly one of " + listed(alternatives));
    }
}

void declare(CLI::App& parser, const Command& command) {
    for (const Parameter& parameter : command.parameters) {
        declare(parser, parameter);
    }
    parser.add_option("--format")
        ->description("How to print the result (default: text)")
        ->check(CLI::IsMember(all_ids<Format>()));
    parser.final_callback([&parser, &command] { check_counts(parser, command); });
    parser.require_subcommand(command.run ? 0 : 1, command.subcommands.empty() ? 0 : 1);
    for (const Command& subcommand : command.subcommands) {
        declare(*parser.add_subcommand(subcommand.name, subcommand.summary), subcommand);
    }
}

/// Gathers the arguments down to the innermost command named, and returns that command.
const Command* collect(const CLI::App& parser, const Command& command, Invocation& invocation) {
    if (const CLI::Option* format = parser.get_option("--format"); !format->empty()) {
        invocation.format = *from_id<Format>(format->results().back());
    }
    for (const Command& subcommand : command.subcommands) {
        if (parser.got_subcommand(subcommand.name)) {
            return collect(*parser.get_subcommand(subcommand.name), subcommand, invocation);
        }
    }
    for (const Parameter& parameter : command.parameters) {
        const std::string name = split(parameter.name, ',').back();
        if (const CLI::Option* option = parser.get_option(name); !option->empty()) {
            invocation.values[name] = option->results();
        }
    }
    return &command;
}

/// A bare word that names no file is far likelier a mistyped command than a study.
bool is_mistyped_command(const std::string& argument) {
    std::error_code unused;
    return !argument.empty() && argument.find_first_of("./\\:") == std::string::npos && !argument.starts_with('-') &&
           !std::filesystem::exists(argument, unused);
}

} // namespace

int run_command_line(const Command& program, int argc, const char* const* argv) {
    const Strings names = mapped(program.subcommands, &Command::name);
    if (argc > 1 && !contains(names, argv[1]) && is_mistyped_command(argv[1])) {
        std::cerr << fmt::format("ridgepoint: Unknown command {}. The commands are {}\n", in_quotes(argv[1]),
                                 listed(names));
        return bad_usage;
    }
    CLI::App parser(program.summary, program.name);
    parser.set_version_flag("--version", [] { return credits(required(load_reference_data())->catalog); });
    declare(parser, program);
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return parser.exit(error) == 0 ? 0 : bad_usage;
    }
    const Result<std::string> output = guarded([&] {
        Invocation invocation;
        const Command& command = *collect(parser, program, invocation);
        std::optional<QtSession> session;
        if (command.display) {
            invocation.session = &session.emplace(*command.display);
        }
        invocation.reference = required(load_reference_data());
        return command.run(invocation);
    });
    if (!output) {
        std::cerr << "ridgepoint: " << output.error().message << '\n';
        return bad_input;
    }
    if (!(std::cout << *output << std::flush)) {
        std::cerr << "ridgepoint: Cannot write to standard output\n";
        return bad_input;
    }
    return 0;
}

} // namespace ridgepoint::app
