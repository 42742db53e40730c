; The driver's agent inside the emulator: a small monitor that runs the program under test as its
; child. It stops the child when that finds no key waiting, or after so many ticks, and then obeys
; the host. agent.rs defines the capitalised names that are not defined here.

        cpu     386
        org     100h

UART    equ     3F8h

        absolute REQUEST
verb:   resw    1
first:  resw    1
second: resw    1
third:  resw    1
fourth: resw    1
        absolute PAYLOAD
program: resb   80
tail:   resb    128
        absolute BUFFER + BUFFER_BYTES
        resb    1024
monitor_stack:
        resb    512
parent_stack:

        section .text
        mov     sp, parent_stack
        mov     bx, (BUFFER + BUFFER_BYTES + 1536) / 16
        mov     ah, 4Ah                 ; give the rest of memory back
        int     21h
        mov     ah, 34h
        int     21h
        mov     [dos_is_busy], bx
        mov     [dos_is_busy + 2], es
        call    connect
        mov     si, hooks
.hook:  mov     al, [si]
        mov     ah, 35h
        int     21h
        mov     dx, [si + 1]
        mov     [si + 1], bx
        mov     [si + 3], es
        mov     ah, 25h
        int     21h
        add     si, 5
        cmp     si, hooks_end
        jb      .hook

parent: cli
        mov     al, ENDED
        call    stop
        sti
        push    cs
        pop     es
        mov     [launch + 4], cs
        mov     [launch + 8], cs
        mov     [launch + 12], cs
        mov     bx, launch
        mov     dx, program
        mov     ax, 4B00h
        int     21h
        mov     bx, cs
        mov     ds, bx
        mov     ss, bx
        mov     sp, parent_stack
        mov     ah, 0FFh                ; no exit code looks like this
        jc      .ended
        mov     ah, 4Dh
        int     21h
.ended: mov     [code], ax
        jmp     parent

on_tick:
        inc     dword [cs:ticks]
        pushf
        call    far [cs:old_tick]
        cli
        push    ax
        call    may_stop
        jne     .done
        inc     word [cs:waited]
        mov     ax, [cs:waited]
        cmp     ax, [cs:most_ticks]
        jb      .done
        mov     al, BUSY
        call    stop
.done:  pop     ax
        iret

on_keyboard:
        push    ax
        and     ah, 0EFh
        cmp     ah, 1                   ; read a key or look for one, old or new
        ja      .pass
        call    may_stop
        jne     .pass
        mov     ax, [cs:waited]
        cmp     ax, [cs:least_ticks]
        jb      .pass
        push    ds
        push    40h
        pop     ds
        mov     ax, [1Ah]
        cmp     ax, [1Ch]
        pop     ds
        jne     .pass
        mov     al, IDLE
        call    stop
.pass:  pop     ax
        jmp     far [cs:old_keyboard]

; Nothing can press an emulated button, so the host's click is slipped into the driver's answers.
on_mouse:
        cmp     word [cs:CLICK], 0
        je      .pass
        cmp     ax, 0Bh
        je      .moved
        cmp     ax, 5
        jne     .pass
        lea     ax, [bx + 1]
        cmp     ax, [cs:CLICK]
        mov     ax, 5
        jne     .pass
        mov     word [cs:CLICK], 0
        mov     ax, 3                   ; where the host has put the pointer
        int     33h
        mov     bx, 1
        iret
.moved: mov     cx, 1
        iret
.pass:  jmp     far [cs:old_mouse]

on_fault:
        pop     dword [cs:code]
.stay:  mov     al, FAULT
        call    stop
        jmp     .stay

; Sets ZF if neither the monitor nor DOS is running.
may_stop:
        push    ds
        push    bx
        lds     bx, [cs:dos_is_busy]
        mov     bl, [bx]
        or      bl, [cs:stopped]
        pop     bx
        pop     ds
        ret

; Reports the reason in AL, and obeys the host until it says to go on. Interrupts are off.
stop:   mov     byte [cs:stopped], 1
        mov     [cs:reason], al
        mov     [cs:child_stack], esp
        mov     [cs:child_stack + 4], ss
        mov     [cs:own_stack + 4], cs
        lss     esp, [cs:own_stack]
        pushad
        push    ds
        push    es
        cld
        push    cs
        pop     ds
        call    clock
        sub     eax, [started]
        mov     [ran_for], eax
        mov     [agent], cs
        mov     dx, report
        mov     cx, REPORT_BYTES
.reply: call    send
        push    cs
        pop     ds
        push    cs
        pop     es
        call    receive
        mov     al, [verb]
        mov     dx, [second]
        mov     cx, [third]
        cmp     al, GO
        je      .go
        cmp     al, READ
        jne     .other
        mov     ds, [first]
        jmp     .reply
.other: cmp     al, WRITE
        je      .write
        cmp     al, INPUT
        je      .input
        cmp     al, OUTPUT
        je      .output
        mov     al, [verb + 1]          ; INTERRUPT
        mov     [.int + 1], al
        mov     ax, [first]
        mov     bx, dx
        mov     dx, [fourth]
        jmp     .int                    ; empties the prefetch queue
.int:   int     0
        push    cs
        pop     ds
        mov     [second], bx
        mov     [third], cx
        mov     [fourth], dx
        setc    [verb]
.done:  mov     [first], ax
        mov     dx, REQUEST
        mov     cx, PAYLOAD - REQUEST
        jmp     .reply
.input: in      al, dx
        jmp     .done
.output:
        mov     al, [first]
        out     dx, al
        jmp     .done
.write: mov     es, [first]
        mov     di, dx
        mov     si, PAYLOAD
        rep     movsb
        jmp     .done
.go:    cli
        mov     [least_ticks], dx
        mov     [most_ticks], cx
        mov     word [waited], 0
        call    clock
        mov     [started], eax
        pop     es
        pop     ds
        popad
        lss     esp, [cs:child_stack]
        mov     byte [cs:stopped], 0
        ret

; EAX = timer counts so far, right to the count once the game has put the timer in mode 2.
clock:  mov     al, 0
        out     43h, al
        in      al, 40h
        mov     bl, al
        in      al, 40h
        mov     bh, al
        not     bx
        mov     al, 0Ah
        out     20h, al
        in      al, 20h
        mov     ecx, [ticks]
        test    bh, bh
        js      .join
        shr     al, 1                   ; a tick that is due, but not yet counted
        adc     ecx, 0
.join:  shl     ecx, 16
        mov     cx, bx
        mov     eax, ecx
        ret

; `send` gives the host CX bytes at DS:DX. `receive` fills REQUEST.
%ifdef SERIAL
connect:
        mov     si, .steps
.step:  lodsw
        movzx   dx, ah
        add     dx, UART
        out     dx, al
        cmp     si, send
        jb      .step
        ret
.steps: db      80h, 3, 1, 0, 0, 1, 3, 3, 7, 2, 3, 4    ; a value, a register: 115200 baud, 8N1

send:   cli
        mov     si, dx
.byte:  mov     ah, 20h
        call    await
        outsb
        loop    .byte
        ret

receive:
        mov     di, REQUEST
        mov     cx, REQUEST_BYTES
.byte:  mov     ah, 1
        call    await
        insb
        loop    .byte
        ret

await:  mov     dx, UART + 5
        in      al, dx
        test    al, ah
        jz      await
        mov     dx, UART
        ret
%else
; These files are the host's pipes, so the whole emulator stands still during a read.
connect:
        ret

receive:
        mov     dx, REQUEST
        mov     cx, REQUEST_BYTES
        mov     si, requests
        mov     ax, 3D00h
        jmp     transfer
send:   mov     si, replies
        mov     ax, 3D01h
transfer:
        mov     di, ax
        push    ds
        push    cs
        pop     ds
        xchg    si, dx
        int     21h
        pop     ds
        mov     bx, ax
        mov     dx, si
        lea     ax, [di + 3Fh - 3D00h]  ; read or write, as it was opened
        mov     ah, al
        int     21h
        mov     di, ax
        mov     ah, 3Eh
        int     21h
        test    di, di                  ; the host has hung up
        jz      quit
        ret

quit:   push    0                       ; the shell's next command is EXIT
        pop     ds
        mov     eax, [cs:old_tick]
        mov     [8 * 4], eax
        mov     eax, [cs:old_keyboard]
        mov     [16h * 4], eax
        mov     bx, cs
        mov     ah, 50h
        int     21h
        mov     ax, 4C00h
        int     21h

requests: db    'Y:\REQUESTS', 0
replies: db     'Y:\REPLIES', 0
%endif

; A number and a handler, which gives way to the one that was there.
hooks:  db      8
old_tick: dd    on_tick
        db      16h
old_keyboard: dd on_keyboard
        db      0
        dd      on_fault
        db      6
        dd      on_fault
        db      0Ch
        dd      on_fault
        db      0Dh
        dd      on_fault
%ifdef SERIAL
hooks_end:                              ; that DOS has no mouse driver
%endif
        db      33h
old_mouse: dd   on_mouse
%ifndef SERIAL
hooks_end:
%endif

report:
reason: dw      0
agent:  dw      0
code:   dd      0
ran_for: dd     0
ticks:  dd      0

stopped: db     1
waited: dw      0
least_ticks: dw 0
most_ticks: dw  0
started: dd     0
dos_is_busy: dd 0
own_stack: dd   monitor_stack, 0
child_stack: dd 0, 0
launch: dw      0, tail, 0, 5Ch, 0, 6Ch, 0
