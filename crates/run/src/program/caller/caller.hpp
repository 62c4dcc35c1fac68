// Follows a solution that is a function, whose own type says what to read. The solution may use any
// global name that its own headers leave free, so this includes hardly more than <string> does.
#include <cstdio>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace banrye {

// Where one of LeetCode's nodes points to others.
template <class Node>
auto links(Node* node) -> decltype(std::vector<Node**>{&node->next}) {
    return {&node->next};
}

template <class Node>
auto links(Node* node) -> decltype(std::vector<Node**>{&node->left, &node->right}) {
    return {&node->left, &node->right};
}

struct Reader {
    std::string input;
    std::size_t place = 1;

    Reader() {
        char buffer[8192];
        while (std::size_t count = std::fread(buffer, 1, sizeof buffer, stdin)) {
            input.append(buffer, count);
        }
    }

    template <class T>
    T next() {
        T value{};
        read(value);
        place += input[place] == ',' ? 2 : 0;
        return value;
    }

    template <class T>
    void read(std::vector<T>& items) {
        for (place++; input[place] != ']';) items.push_back(next<T>());
        place++;
    }

    template <class Node>
    void read(Node*& first) {
        std::vector<Node**> open{&first};
        place++;
        for (std::size_t turn = 0; input[place] != ']'; turn++) {
            if (input[place] == 'n') {
                place += sizeof "null, " - 1;
                continue;
            }
            Node* node = *open[turn] = new Node(next<int>());
            for (Node** link : banrye::links(node)) open.push_back(link);
        }
        place++;
    }

    void read(std::string& text) {
        for (place++; input[place] != '"'; place++) {
            if (input[place] == '\\' && input[++place] == 'u') {
                text += static_cast<char>(std::stoi(input.substr(place + 1, 4), nullptr, 16));
                place += 4;
            } else {
                text += input[place];
            }
        }
        place++;
    }

    template <class T>
    void read(T& value) {
        if constexpr (std::is_same_v<T, char>) {
            std::string text;
            read(text);
            value = text[0];
        } else {
            std::string word = input.substr(place, input.find_first_of(",]", place) - place);
            place += word.size();
            if constexpr (std::is_same_v<T, bool>) {
                value = word == "true";
            } else if constexpr (std::is_floating_point_v<T>) {
                value = static_cast<T>(std::stod(word));
            } else {
                value = static_cast<T>(std::stoll(word));
            }
        }
    }
};

template <class T>
void spell(const T& value, std::string& text) {
    if constexpr (std::is_same_v<T, bool>) {
        text += value ? "true" : "false";
    } else if constexpr (std::is_same_v<T, char>) {
        banrye::spell(std::string(1, value), text);
    } else if constexpr (std::is_integral_v<T>) {
        text += std::to_string(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        char digits[32];
        std::snprintf(digits, sizeof digits, "%.17g", static_cast<double>(value));
        text += digits;
    } else if constexpr (std::is_same_v<T, std::string>) {
        text += '"';
        for (char letter : value) {
            if (letter == '"' || letter == '\\' || letter == '\n') text += '\\';
            text += letter == '\n' ? 'n' : letter;
        }
        text += '"';
    } else if constexpr (std::is_pointer_v<T>) {
        std::vector<T> queue{value};
        for (std::size_t turn = 0; turn < queue.size(); turn++) {
            if (queue.size() > 1 << 20) return banrye::spell(std::string("cycle"), text);
            if (!queue[turn]) continue;
            for (T* link : banrye::links(queue[turn])) queue.push_back(*link);
        }
        while (!queue.empty() && !queue.back()) queue.pop_back();
        text += '[';
        for (T node : queue) text += node ? std::to_string(node->val) + ',' : "null,";
        text += ']';
    } else {
        text += '[';
        for (const auto& item : value) {
            banrye::spell<typename T::value_type>(item, text);
            text += ',';
        }
        text += ']';
    }
}

// A function that returns nothing has changed the argument at the place `changed`.
template <std::size_t changed, class... Parameters, class Function>
void call_with(Function function) {
    Reader reader;
    for (std::size_t line = 0; line != std::string::npos; line = reader.input.find('\n', line + 1)) {
        reader.place = line == 0 ? 1 : line + 2;
        // Braces make the arguments be read from left to right.
        std::tuple<std::decay_t<Parameters>...> arguments{reader.next<std::decay_t<Parameters>>()...};
        std::string text = "\n\036returned ";
        if constexpr (std::is_void_v<decltype(std::apply(function, arguments))>) {
            std::apply(function, arguments);
            banrye::spell(std::get<changed>(arguments), text);
        } else {
            banrye::spell(std::apply(function, arguments), text);
        }
        text += '\n';
        std::fwrite(text.data(), 1, text.size(), stdout);
        std::fflush(stdout);
    }
}

template <class Class, std::size_t changed, class Result, class... Parameters>
void call(Result (*function)(Parameters...)) {
    call_with<changed, Parameters...>([&](auto&... all) { return function(static_cast<Parameters&&>(all)...); });
}

template <class Class, std::size_t changed, class Result, class... Parameters>
void call(Result (Class::*method)(Parameters...)) {
    call_with<changed, Parameters...>([&](auto&... all) { return ((new Class())->*method)(static_cast<Parameters&&>(all)...); });
}

template <class Class, std::size_t changed, class Result, class... Parameters>
void call(Result (Class::*method)(Parameters...) const) {
    call_with<changed, Parameters...>([&](auto&... all) { return ((new Class())->*method)(static_cast<Parameters&&>(all)...); });
}

}  // namespace banrye
