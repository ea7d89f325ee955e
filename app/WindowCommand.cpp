#include "app/Command.h"
namespace disenib {
int windowCommand(const Engine&, int, char**, const QString&) {
    return 1;
}
} // namespace disenib
