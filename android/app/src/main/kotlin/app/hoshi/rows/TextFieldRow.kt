package app.hoshi.rows

import android.text.Editable
import android.text.InputFilter
import android.text.InputType
import android.text.TextWatcher
import android.view.Gravity
import android.view.inputmethod.EditorInfo
import android.widget.EditText
import app.hoshi.core.Row
import app.hoshi.core.TextKind
import app.hoshi.widgets.Column
import app.hoshi.widgets.Look
import app.hoshi.widgets.display

private const val EMAIL = InputType.TYPE_TEXT_VARIATION_EMAIL_ADDRESS
private const val PROSE =
    InputType.TYPE_TEXT_FLAG_MULTI_LINE or InputType.TYPE_TEXT_FLAG_CAP_SENTENCES

class TextFieldRow(private val look: Look) :
    Column(look),
    TextWatcher {
    private val label = look.label(14f, look.muted)
    private val input = EditText(context)
    private var row: Row.TextField? = null

    init {
        setPadding(look.dp(16), look.dp(10), look.dp(16), look.dp(14))
        input.apply {
            id = generateViewId()
            isSaveEnabled = false
            imeOptions = EditorInfo.IME_ACTION_DONE
            textSize = 16f
            minHeight = look.dp(48)
            setTextColor(look.text)
            setHintTextColor(look.muted)
            background = look.rounded(look.background, 12, look.outline)
            setPadding(look.dp(14), look.dp(8), look.dp(14), look.dp(8))
        }
        input.addTextChangedListener(this)
        label.labelFor = input.id
        label.setPadding(0, 0, 0, look.dp(6))
        addView(label)
        addView(input)
    }

    fun show(next: Row.TextField) = apply {
        if (row == null) prepare(next)
        if (next.text != row?.text && next.text != input.text.toString()) replace(next.text)
        row = next
        label.display(next.label)
        input.tag = next.id
        if (input.hint != next.placeholder) input.hint = next.placeholder
    }

    /** The core has changed the text itself, so it is not told. */
    private fun replace(text: String) {
        input.removeTextChangedListener(this)
        input.setText(text)
        input.setSelection(input.length())
        input.addTextChangedListener(this)
    }

    private fun prepare(field: Row.TextField) {
        val verbatim = InputType.TYPE_TEXT_FLAG_NO_SUGGESTIONS
        val secret = InputType.TYPE_TEXT_VARIATION_PASSWORD
        val (type, hint) = when (field.kind) {
            TextKind.NAME -> InputType.TYPE_TEXT_FLAG_CAP_WORDS to null
            TextKind.VERBATIM -> verbatim to null
            TextKind.USERNAME -> verbatim to AUTOFILL_HINT_USERNAME
            TextKind.EMAIL -> EMAIL to AUTOFILL_HINT_EMAIL_ADDRESS
            TextKind.PASSWORD -> secret to AUTOFILL_HINT_PASSWORD
            TextKind.NEW_PASSWORD -> secret to "newPassword"
            TextKind.PROSE -> PROSE to null
        }
        input.inputType = InputType.TYPE_CLASS_TEXT or type
        if (field.kind == TextKind.PROSE) {
            input.imeOptions = EditorInfo.IME_NULL
            input.gravity = Gravity.TOP
            input.minLines = 6
        }
        input.filters = arrayOf(InputFilter.LengthFilter(field.maxLength))
        if (hint == null) input.importantForAutofill = IMPORTANT_FOR_AUTOFILL_NO
        hint?.let { input.setAutofillHints(it) }
    }

    override fun afterTextChanged(text: Editable) {
        row?.let { look.edit(it.field, text.toString()) }
    }

    override fun beforeTextChanged(text: CharSequence, start: Int, count: Int, after: Int) = Unit

    override fun onTextChanged(text: CharSequence, start: Int, before: Int, count: Int) = Unit
}
