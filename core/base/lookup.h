// Searches and projections over small lists.
#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ridgepoint {

template <class List, class Value>
bool contains(const List& list, const Value& value) {
    return std::ranges::any_of(list, [&](const auto& item) { return item == value; });
}

/// The first item for which `test` holds, or null.
template <class List, class Test>
auto* first_where(List& list, const Test& test) {
    const auto found = std::ranges::find_if(list, test);
    return found == std::end(list) ? nullptr : &*found;
}

/// The item whose `id` member is `id`, or null.
template <class List>
auto* with_id(List& list, std::string_view id) {
    return first_where(list, [id](const auto& item) { return item.id == id; });
}

template <class List, class Project>
auto mapped(const List& list, const Project& project) {
    std::vector<std::decay_t<std::invoke_result_t<Project, decltype(*std::begin(list))>>> result;
    result.reserve(std::size(list));
    for (const auto& item : list) {
        result.push_back(std::invoke(project, item));
    }
    return result;
}

template <class T, class Value>
void add_once(std::vector<T>& list, Value&& value) {
    if (!contains(list, value)) {
        list.push_back(std::forward<Value>(value));
    }
}

template <class T>
std::vector<T> first_of(std::vector<T> items, std::size_t most) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(std::min(items.size(), most)), items.end());
    return items;
}

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

/// Keeps `now`, and returns whether it differs from what was kept.
template <class T>
bool keep_if_new(T& kept, const std::type_identity_t<T>& now) {
    if (kept == now) {
        return false;
    }
    kept = now;
    return true;
}

/// Removes the items that fail the test, unless that would leave none.
template <class T, class Test>
void keep_only(std::vector<T>& list, const Test& test) {
    if (std::ranges::any_of(list, test)) {
        std::erase_if(list, std::not_fn(test));
    }
}

} // namespace ridgepoint
