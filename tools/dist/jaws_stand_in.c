/* A stand-in for the JAWS screen reader, which prints what it is asked to do, a line each.
 *
 * `rundll32 LIBRARY,Run` is the screen reader. A program that speaks loads the same library as the
 * COM class JawsApi, which passes each request to the screen reader's window.
 */
#include <stdio.h>
#include <windows.h>

#define EXPORT __declspec(dllexport)
#define WINDOW_CLASS L"JFWUI2"
#define CLASS_KEY L"CLSID\\{CCE5B1E5-B2ED-45D5-B09F-8EC54B75ABF4}\\InprocServer32"

extern IMAGE_DOS_HEADER __ImageBase;

static HRESULT pass_on(const char *request, BSTR text, VARIANT_BOOL *done) {
    COPYDATASTRUCT line = {0};
    char words[32768] = "", buffer[sizeof words + 16];
    if (text) WideCharToMultiByte(CP_UTF8, 0, text, -1, words, sizeof words - 1, NULL, NULL);
    line.lpData = buffer;
    line.cbData = sprintf(buffer, "%s %s\n", request, words);
    LRESULT taken = SendMessageW(FindWindowW(WINDOW_CLASS, NULL), WM_COPYDATA, 0, (LPARAM)&line);
    if (done) *done = taken ? VARIANT_TRUE : VARIANT_FALSE;
    return S_OK;
}

static HRESULT query(void *self, REFIID asked, void **found) { *found = self; return S_OK; }
static ULONG count(void *self) { return 1; }
static HRESULT say(void *self, BSTR text, VARIANT_BOOL flush, VARIANT_BOOL *done) { return pass_on("say", text, done); }
static HRESULT stop(void *self) { return pass_on("stop", NULL, NULL); }

/* Braille comes this way. It is printed and then refused, which must not stop a program's speech. */
static HRESULT run_function(void *self, BSTR call, VARIANT_BOOL *done) {
    *done = VARIANT_FALSE;
    return pass_on("run", call, NULL);
}

/* IJawsApi, with only the methods that Prism calls: SayString, StopSpeech and RunFunction. */
static void *api_methods[] = {query, count, count, [8] = say, [9] = stop, [12] = run_function}, *api = api_methods;

static HRESULT create(void *self, void *outer, REFIID asked, void **found) { return query(&api, asked, found); }

static void *factory_methods[] = {query, count, count, create}, *factory = factory_methods;

EXPORT HRESULT DllGetClassObject(REFCLSID name, REFIID asked, void **found) { return query(&factory, asked, found); }

static void print(const void *text, DWORD size) { WriteFile(GetStdHandle(STD_OUTPUT_HANDLE), text, size, &size, NULL); }

static LRESULT take_message(HWND window, UINT message, WPARAM sender, LPARAM data) {
    if (message != WM_COPYDATA) return DefWindowProcW(window, message, sender, data);
    print(((COPYDATASTRUCT *)data)->lpData, ((COPYDATASTRUCT *)data)->cbData);
    return TRUE;
}

static DWORD quit_at_end_of_input(void *window) {
    char letter;
    DWORD size;
    while (ReadFile(GetStdHandle(STD_INPUT_HANDLE), &letter, 1, &size, NULL) && size) continue;
    return PostMessageW(window, WM_QUIT, 0, 0);
}

/* Be the running screen reader until standard input ends. */
EXPORT void Run(void) {
    WCHAR path[MAX_PATH];
    DWORD length = GetModuleFileNameW((HMODULE)&__ImageBase, path, MAX_PATH);
    RegSetKeyValueW(HKEY_CLASSES_ROOT, CLASS_KEY, NULL, REG_SZ, path, (length + 1) * sizeof *path);
    RegSetKeyValueW(HKEY_CLASSES_ROOT, CLASS_KEY, L"ThreadingModel", REG_SZ, L"Both", sizeof L"Both");
    RegisterClassW(&(WNDCLASSW){.lpfnWndProc = take_message, .lpszClassName = WINDOW_CLASS});
    HWND window = CreateWindowW(WINDOW_CLASS, L"JAWS", 0, 0, 0, 0, 0, NULL, NULL, NULL, NULL);
    SystemParametersInfoW(SPI_SETSCREENREADER, TRUE, NULL, 0);
    CreateThread(NULL, 0, quit_at_end_of_input, window, 0, NULL);
    print("ready\n", 6);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;) DispatchMessageW(&message);
    SystemParametersInfoW(SPI_SETSCREENREADER, FALSE, NULL, 0);
}
