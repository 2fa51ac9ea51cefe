#include "c64export/pack/hole_image.hpp"
