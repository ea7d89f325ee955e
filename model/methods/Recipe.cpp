#include "model/methods/Recipe.h"

// The list of recipes. It is filled before main(), and only read afterwards.
namespace disenib {
namespace {

struct RecipeLists {
    std::map<std::string, Recipe> usual;
    std::map<std::string, Recipe> published;
};

RecipeLists& recipeLists() {
    static RecipeLists lists;
    return lists;
}

} // namespace

std::array<std::pair<const char*, Tensor*>, 10> BatchCodes::members() {
    return {{{"mean", &q.mean},
             {"sigma", &q.sigma},
             {"raw", &q.raw},
             {"t", &t},
             {"read", &read},
             {"uMean", &uMean},
             {"u", &u},
             {"shownU", &shownU},
             {"otherT", &otherT},
             {"otherU", &otherU}}};
}

void BatchCodes::add(BatchCodes some) {
    const auto own = members();
    const auto others = some.members();
    for (std::size_t member = 0; member < others.size(); ++member) {
        if (others[member].second->defined()) {
            *own[member].second = *others[member].second;
        }
    }
}

bool addRecipe(const std::string& name, const Recipe& recipe) {
    return recipeLists().usual.emplace(name, recipe).second;
}

bool addPublishedRecipe(const std::string& name, const Recipe& recipe) {
    return recipeLists().published.emplace(name, recipe).second;
}

const Recipe& recipeOf(const Settings& settings) {
    const std::string& name = findMethod(settings.method).recipe;
    if (settings.asPublished && recipeLists().published.contains(name)) {
        return recipeLists().published.at(name);
    }
    return recipeLists().usual.at(name);
}

} // namespace disenib
