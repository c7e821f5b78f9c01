#include "base/asset.h"

#include "base/text.h"

const Asset *asset_find(const AssetList *list, const char *name) {
    for (int i = 0; i < list->count; i++) {
        if (text_same(list->items[i].name, name)) {
            return &list->items[i];
        }
    }
    return NULL;
}
