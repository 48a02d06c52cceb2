#include "app/window/window_program.h"

int main(int argc, char *argv[])
{
    return shufflescope::runWindow(argc, argv);
}
